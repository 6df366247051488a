# Fails: report
import random


def one_game(swap):
    car, pick = random.randrange(3), random.randrange(3)
    shown = min({0, 1, 2} - {car, pick})
    return (3 - pick - shown if swap else pick) == car


swap = input("Stay or switch [stay|switch]? ") == "switch"
wins = sum(one_game(swap) for _ in range(100000))
print(f"Wins: {wins / 1000:.3f}%")
