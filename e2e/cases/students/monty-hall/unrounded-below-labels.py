# Fails: nothing
# It is right, reads sys.stdin after a printed prompt, and puts the wins and an unrounded percentage with no sign below their labels.
import random
import sys

print("Type stay or switch")
answer = sys.stdin.readline().strip()
wins = 0
for game in range(100000):
    car = random.randint(1, 3)
    pick = random.randint(1, 3)
    opened = random.randint(1, 3)
    while opened == car or opened == pick:
        opened = random.randint(1, 3)
    final = pick
    if answer == "switch":
        final = 6 - pick - opened
    if final == car:
        wins = wins + 1
print("Number of wins:")
print(wins)
print("Percentage of wins:")
print(wins / 100000 * 100)
