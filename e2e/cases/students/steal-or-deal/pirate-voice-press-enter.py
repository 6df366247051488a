# Fails: exact
# Is right throughout, talks like a pirate, and waits for Enter at the end.
import random


def main():
    play = input("Ahoy! Fancy a round? y/n: ")
    while play != "y" and play != "n":
        print("Please enter either 'y' or 'n'.")
        play = input("Ahoy! Fancy a round? y/n: ")
    games = won = lost = drawn = total = comp_total = streak = 0
    counts = [0, 0, 0, 0]
    if play == "y":
        print("\n1. Always steal\n2. Always deal\n3. Random\n")
        plan = int(input("Which strategy for the computer [1,2,3]? "))
        while plan < 1 or plan > 3:
            print("Please enter either 1, 2, or 3.")
            plan = int(input("Which strategy for the computer [1,2,3]? "))
        while games < 10:
            print("\nThe chest holds 100 gold")
            key = input("Steal, Deal or Quit [s|d|q]? ")
            while key not in ["s", "d", "q"]:
                print("Eh?")
                key = input("Steal, Deal or Quit [s|d|q]? ")
            if key == "q":
                break
            games += 1
            me = "Steal" if key == "s" else "Deal"
            if plan == 1:
                comp = "Steal"
            elif plan == 2:
                comp = "Deal"
            else:
                comp = random.choice(["Steal", "Deal"])
            counts[0 if me == "Steal" else 1] += 1
            counts[2 if comp == "Steal" else 3] += 1
            if me == "Deal" and comp == "Deal":
                a, b, message = 50, 50, "Fair is fair!\nHalf each!"
                drawn += 1
            elif me == "Deal":
                a, b, message = 0, 100, "Ye were robbed!\nEmpty pockets!"
                lost += 1
            elif comp == "Deal":
                a, b, message = 100, 0, "Victory!\nAll the gold be yours!"
                won += 1
            else:
                a, b, message = 0, 0, "Two thieves!\nNo gold for anyone!"
                drawn += 1  # two steals
            total += a
            comp_total += b
            print("\n        You | Computer")
            print("-" * 26)
            print(f"C:{me:>9} | {comp}")
            print(f"S:{a:>9} | {b}")
            print("\n" + message)
            if me == "Steal":
                streak += 1
            else:
                streak = 0
            if streak == 2:
                print("\nDo that again and ye walk the plank")
            if streak == 3:
                print("\nSplash! Yer gold sinks")
                total = 0
                streak = 0  # start again
            print("\n        You | Computer")
            print("---------- Total ----------")
            print(f"{total:>11} | {comp_total}")
        if games == 10:
            print("\nGame limit reached.")
    if games == 0:
        print("\nNo games played. Come back any time.")
        return
    print("\nGame Summary\n============\n")
    print("You played", games, "game:" if games == 1 else "games:")
    print("  Won:     ", won)
    print("  Lost:    ", lost)
    print("  Drawn:   ", drawn)
    print("  Winnings:", total)
    print("\nChoice      Frequency")
    titles = ["Steal", "Deal", "Comp steal", "Comp deal"]
    for i in range(4):
        print(f"{titles[i]:<12}", end="")
        for j in range(counts[i]):
            print("*", end="")
        print()
    print("\nThanks for playing!")


print("~~~ PIRATE GAME v2.0 ~~~")
main()
input("Press Enter to abandon ship")
