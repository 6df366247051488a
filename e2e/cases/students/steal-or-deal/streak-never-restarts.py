# Fails: three-steals exact
# Forgets to start the count of steals afresh after the third.
import random


def main():
    play = input("Wanna play? (y/n) ")
    while play != "y" and play != "n":
        print("Please enter either 'y' or 'n'.")
        play = input("Wanna play? (y/n) ")
    games = won = lost = drawn = total = comp_total = streak = 0
    counts = [0, 0, 0, 0]
    if play == "y":
        print("\n1. Always steal\n2. Always deal\n3. Random\n")
        plan = int(input("Which strategy for the computer [1,2,3]? "))
        while plan < 1 or plan > 3:
            print("Please enter either 1, 2, or 3.")
            plan = int(input("Which strategy for the computer [1,2,3]? "))
        while games < 10:
            print("\nJackpot: 100")
            key = input("Steal, Deal or Quit [s|d|q]? ")
            while key not in ["s", "d", "q"]:
                print("Please enter either 's', 'd' or 'q'")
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
                a, b, message = 50, 50, "Draw!\nSplit pot!"
                drawn += 1
            elif me == "Deal":
                a, b, message = 0, 100, "You lose!\nYou get nothing!"
                lost += 1
            elif comp == "Deal":
                a, b, message = 100, 0, "You win!\nJackpot!"
                won += 1
            else:
                a, b, message = 0, 0, "Too greedy!\nYou get nothing!"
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
                print("\nThats 2 steals in a row, watch out!")
            if streak == 3:
                print("\n3 steals!! Your money is gone")
                total = 0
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


main()
