# Fails: strategies
# Strategy 3 draws one move before the loop and plays it in every game.
import random

JACKPOT = 100


def ask(prompt, allowed, complaint):
    answer = input(prompt)
    while answer not in allowed:
        print(complaint)
        answer = input(prompt)
    return answer


def get_strategy():
    print()
    print("1. Always steal")
    print("2. Always deal")
    print("3. Random")
    print()
    return ask("Which strategy for the computer [1,2,3]? ", ["1", "2", "3"], "Please enter either 1, 2, or 3.")


def computer_move(strategy):
    if strategy == "1":
        return "Steal"
    if strategy == "2":
        return "Deal"
    return random.choice(["Steal", "Deal"])


def summary(games, won, lost, drawn, total, counts):
    print("Game Summary")
    print("============")
    print()
    print(f"You played {games} game{'' if games == 1 else 's'}:")
    print(f"  Won:      {won}")
    print(f"  Lost:     {lost}")
    print(f"  Drawn:    {drawn}")
    print(f"  Winnings: {total}")
    print()
    print("Choice      Frequency")
    titles = ["Steal", "Deal", "Comp steal", "Comp deal"]
    for i in range(4):
        print(f"{titles[i]:<12}", end="")
        for j in range(counts[i]):
            print("*", end="")
        print()
    print()
    print("Thanks for playing!")


def main():
    games = won = lost = drawn = total = comp_total = in_a_row = 0
    counts = [0, 0, 0, 0]
    playing = ask("Would you like to play Steal or Deal [y|n]? ", ["y", "n"], "Please enter either 'y' or 'n'.") == "y"
    if playing:
        strategy = get_strategy()
        comp = computer_move(strategy)
    while playing:
        print()
        print(f"Jackpot: {JACKPOT}")
        letter = ask("Steal, Deal or Quit [s|d|q]? ", ["s", "d", "q"], "Please enter either 's', 'd' or 'q'")
        if letter == "q":
            break
        me = "Steal" if letter == "s" else "Deal"
        games += 1
        counts[0 if me == "Steal" else 1] += 1
        counts[2 if comp == "Steal" else 3] += 1
        if me == "Deal" and comp == "Deal":
            mine, theirs, message = JACKPOT // 2, JACKPOT // 2, "Draw!\nSplit pot!"
            drawn += 1
        elif comp == "Deal":
            mine, theirs, message = JACKPOT, 0, "You win!\nJackpot!"
            won += 1
        elif me == "Deal":
            mine, theirs, message = 0, JACKPOT, "You lose!\nYou get nothing!"
            lost += 1
        else:
            mine, theirs, message = 0, 0, "Too greedy!\nYou get nothing!"
            drawn += 1
        total += mine
        comp_total += theirs
        print()
        print("        You | Computer")
        print("-" * 26)
        print(f"C: {me:>8} | {comp}")
        print(f"S: {mine:>8} | {theirs}")
        print()
        print(message)
        in_a_row = in_a_row + 1 if me == "Steal" else 0
        if in_a_row == 2:
            print("\nCareful... one more steal and you lose it all!")
        if in_a_row == 3:
            print("\nI told you so... you lose all of your winnings!")
            total = 0
            in_a_row = 0
        print()
        print("        You | Computer")
        print("---------- Total ----------")
        print(f"{total:>11} | {comp_total}")
        if games == 10:
            print("\nGame limit reached.")
            playing = False
    print()
    if games == 0:
        print("No games played. Come back any time.")
    else:
        summary(games, won, lost, drawn, total, counts)


main()
