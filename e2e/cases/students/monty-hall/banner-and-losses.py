# Fails: nothing
# It is right, with a banner that has digits, a misspelt prompt, the losses too and a last press of Enter.
import random

print("Monty Hall, lab 4: 3 doors, 2 goats, 1 car, 100,000 games")
answer = input("Woud you like to stay or switch? ")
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
losses = 100000 - wins
print("Losses: {} ({:.1f}%)".format(losses, losses / 1000))
print("Wins: {} ({:.1f}%)".format(wins, wins / 1000))
input("Press Enter to quit")
