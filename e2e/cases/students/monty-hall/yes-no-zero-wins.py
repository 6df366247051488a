# Fails: nothing
import random


def one_game(swap):
    car, pick = random.randrange(3), random.randrange(3)
    shown = min({0, 1, 2} - {car, pick})
    return (3 - pick - shown if swap else pick) == car


reply = input("Switch doors every time? (y/n) ")
wins = 0
for _ in range(100000):
    if reply == "y":
        wins += one_game(True)
    elif reply == "n":
        wins += one_game(False)
print("Cars won:", wins, f"({wins / 1000:.2f}%)")
