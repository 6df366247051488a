# Fails: rate
# A switch may go to the door that the host opened, so it wins only a third of the games.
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
        pick = random.choice([door for door in DOORS if door != pick])
    return pick == car


def main():
    choice = get_choice()
    wins = 0
    for i in range(GAMES):
        if play(choice):
            wins += 1
    print(f"Won {wins:,} of {GAMES:,} games ({wins / GAMES:.2%}).")


main()
