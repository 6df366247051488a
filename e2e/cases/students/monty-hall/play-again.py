# Fails: nothing
# It is right, asks at the end whether to play again, and exits with 1.
import random

GAMES = 100000
DOORS = [1, 2, 3]


def get_choice():
    choice = input("Stay or switch [stay|switch]? ")
    while choice not in ("stay", "switch"):
        print("Please enter either 'stay' or 'switch'.")
        choice = input("Stay or switch [stay|switch]? ")
    return choice


def play(choice):
    car = random.choice(DOORS)
    pick = random.choice(DOORS)
    opened = random.choice([door for door in DOORS if door != car and door != pick])
    if choice == "switch":
        pick = [door for door in DOORS if door != pick and door != opened][0]
    return pick == car


def main():
    choice = get_choice()
    wins = 0
    for i in range(GAMES):
        if play(choice):
            wins += 1
    print(f"Won {wins:,} of {GAMES:,} games ({wins / GAMES:.2%}).")


main()
while input("Play again? (y/n) ") == "y":
    main()
raise SystemExit(1)
