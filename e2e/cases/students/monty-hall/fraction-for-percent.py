# Fails: report
# Forgets to multiply by 100.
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


wins = run(input("stay/switch: "))
print("you won", wins, "times, thats", wins / 100000, "%")
