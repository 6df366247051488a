"""Steal or Deal, against the computer."""

import random

JACKPOT = 100
GAMES = 10

NAMES = {"s": "Steal", "d": "Deal"}


def ask(question, allowed, complaint):
    """Ask until the answer is one of those allowed, and return it."""
    answer = input(question)
    while answer not in allowed:
        print(complaint)
        answer = input(question)
    return answer


def ask_strategy():
    print()
    print("1. Always steal")
    print("2. Always deal")
    print("3. Random")
    print()
    question = "Which strategy for the computer [1,2,3]? "
    return ask(question, ["1", "2", "3"], "Please enter either 1, 2, or 3.")


def ask_choice():
    print()
    print("Jackpot:", JACKPOT)
    question = "Steal, Deal or Quit [s|d|q]? "
    return ask(question, ["s", "d", "q"], "Please enter either 's', 'd' or 'q'")


def computer_choice(strategy):
    if strategy == "1":
        return "s"
    if strategy == "2":
        return "d"
    return random.choice(["s", "d"])


def score(own, other):
    """Return what one side gets, given its own choice and the other's."""
    if other == "s":
        return 0
    if own == "s":
        return JACKPOT
    return JACKPOT // 2


def message(player, computer):
    if player == "d" and computer == "d":
        return "Draw!\nSplit pot!"
    if player == "s" and computer == "d":
        return "You win!\nJackpot!"
    if player == "d":
        return "You lose!\nYou get nothing!"
    return "Too greedy!\nYou get nothing!"


def print_row(label, left, right):
    print(f"{label:<2}{left:>9} | {right}")


def print_game(player, computer):
    print()
    print_row("", "You", "Computer")
    print("--------------------------")
    print_row("C:", NAMES[player], NAMES[computer])
    print_row("S:", score(player, computer), score(computer, player))
    print()
    print(message(player, computer))


def print_totals(player_total, computer_total):
    print()
    print_row("", "You", "Computer")
    print("---------- Total ----------")
    print_row("", player_total, computer_total)


def play(strategy):
    """Return the games, each as the two choices (such as "sd"), and the winnings."""
    games = []
    player_total = 0
    computer_total = 0
    steals_in_a_row = 0
    while len(games) < GAMES:
        player = ask_choice()
        if player == "q":
            return games, player_total
        computer = computer_choice(strategy)
        games.append(player + computer)
        player_total += score(player, computer)
        computer_total += score(computer, player)
        print_game(player, computer)

        if player == "s":
            steals_in_a_row += 1
        else:
            steals_in_a_row = 0
        if steals_in_a_row == 2:
            print("\nCareful... one more steal and you lose it all!")
        elif steals_in_a_row == 3:
            print("\nI told you so... you lose all of your winnings!")
            player_total = 0
            steals_in_a_row = 0
        print_totals(player_total, computer_total)
    print("\nGame limit reached.")
    return games, player_total


def print_stars(games):
    titles = ["Steal", "Deal", "Comp steal", "Comp deal"]
    counts = [
        games.count("ss") + games.count("sd"),
        games.count("ds") + games.count("dd"),
        games.count("ss") + games.count("ds"),
        games.count("sd") + games.count("dd"),
    ]
    print("Choice      Frequency")
    for row in range(len(titles)):
        line = titles[row].ljust(12)
        for _ in range(counts[row]):
            line += "*"
        print(line.rstrip())


def print_summary(games, winnings):
    print("Game Summary")
    print("============")
    print()
    if len(games) == 1:
        print("You played 1 game:")
    else:
        print(f"You played {len(games)} games:")
    print("  Won:     ", games.count("sd"))
    print("  Lost:    ", games.count("ds"))
    print("  Drawn:   ", games.count("dd") + games.count("ss"))
    print("  Winnings:", winnings)
    print()
    print_stars(games)
    print()
    print("Thanks for playing!")


def main():
    games = []
    winnings = 0
    question = "Would you like to play Steal or Deal [y|n]? "
    if ask(question, ["y", "n"], "Please enter either 'y' or 'n'.") == "y":
        games, winnings = play(ask_strategy())
    print()
    if len(games) == 0:
        print("No games played. Come back any time.")
    else:
        print_summary(games, winnings)


main()
