# Fails: nothing
import random


def one_game(swap):
    car, pick = random.randrange(3), random.randrange(3)
    shown = min({0, 1, 2} - {car, pick})
    return (3 - pick - shown if swap else pick) == car


swap = input("Switch doors every time? (y/n) ") == "y"
wins = sum(one_game(swap) for _ in range(100000))
print("Cars won:", wins, f"({wins / 1000:.2f}%)")
