# Fails: prompt
import random


def one_game(swap):
    car, pick = random.randrange(3), random.randrange(3)
    shown = min({0, 1, 2} - {car, pick})
    return (3 - pick - shown if swap else pick) == car


games = int(input("Number of games to play: "))
swap = input("Stay or switch? ") == "switch"
wins = sum(one_game(swap) for _ in range(games))
print("Won", wins, "of", games, f"games ({100 * wins / games:.2f}%).")
