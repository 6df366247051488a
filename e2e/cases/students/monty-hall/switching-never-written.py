# Fails: rate
# It takes both answers, but always stays.
import random

answer = input("Stay or switch [stay|switch]? ")
wins = 0
for game in range(100000):
    car = random.randint(1, 3)
    pick = random.randint(1, 3)
    opened = random.randint(1, 3)
    while opened == car or opened == pick:
        opened = random.randint(1, 3)
    final = pick
    if answer == "switch":
        pass  # TODO switch doors
    if final == car:
        wins = wins + 1
print("Won", wins, "of 100000 games (" + str(round(wins / 1000, 2)) + "%).")
