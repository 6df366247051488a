"""The Monty Hall game, played many times."""

# The plan: ask once whether to stay or switch. Play each game just as the show
# does, count the wins, and print them with their percentage.

import random

GAMES = 100000
DOORS = 3


def door_other_than(first, second):
    """Return a random door that is neither of these two."""
    door = random.randrange(DOORS)
    while door == first or door == second:
        door = random.randrange(DOORS)
    return door


def play_game(choice):
    """Play one game, and return whether the player wins the car."""
    car = random.randrange(DOORS)
    pick = random.randrange(DOORS)
    opened = door_other_than(car, pick)
    if choice == "switch":
        pick = door_other_than(pick, opened)
    return pick == car


def ask_choice():
    while True:
        choice = input("Stay or switch [stay|switch]? ")
        if choice == "stay" or choice == "switch":
            return choice
        print("Please enter either 'stay' or 'switch'.")


def main():
    choice = ask_choice()
    wins = 0
    for _ in range(GAMES):
        if play_game(choice):
            wins += 1
    print(f"Won {wins:,} of {GAMES:,} games ({100 * wins / GAMES:.2f}%).")


main()
