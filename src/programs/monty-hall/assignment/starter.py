"""The Monty Hall game, played many times. Follow the stages in the handout."""

# My plan:
#

import random

GAMES = 100000
DOORS = 3


def play_game(choice):
    """Play one game, and return whether the player wins the car."""
    # Stage 3: hide the car, pick a door, open a door, and stay or switch.
    return False


def main():
    # Stage 2: ask whether to stay or switch.
    print("Welcome to the show.")


main()
