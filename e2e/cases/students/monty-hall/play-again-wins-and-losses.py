# Fails: nothing
# Has a banner, shows goats as well as cars below labels, and offers another go.
import random


def play(choice):
    car = random.randint(1, 3)
    pick = random.randint(1, 3)
    opened = random.choice([d for d in [1, 2, 3] if d != car and d != pick])
    if choice == "switch":
        pick = 6 - pick - opened
    return pick == car


def run(choice):
    wins = 0
    for i in range(100000):
        if play(choice):
            wins += 1
    return wins


print("3 DOORS, 2 GOATS, 1 CAR")
again = "y"
while again == "y":
    wins = run(input("Do you stay or switch? "))
    print("Goats:")
    print(100000 - wins)
    print("Cars:")
    print(wins)
    print("Percentige of cars:")
    print(round(wins / 1000, 1))
    again = input("Play again? (y/n) ")
