"""Steal or Deal, against the computer. Follow the stages in the handout."""

import random

JACKPOT = 100
GAMES = 10


def main():
    print("Jackpot:", JACKPOT)
    # Stage 1: ask for the player's choice, and show it.


main()
