# Fails: rate
# Lets the host open the door with the car.
import random


def play(choice):
    car = random.randint(1, 3)
    pick = random.randint(1, 3)
    opened = random.choice([d for d in [1, 2, 3] if d != pick])
    if choice == "switch":
        pick = 6 - pick - opened
    return pick == car


def run(choice):
    wins = 0
    for i in range(100000):
        if play(choice):
            wins += 1
    return wins


wins = run(input("Type stay or switch >> "))
print("Win rate:", wins / 1000, "percent,", wins, "wins")
