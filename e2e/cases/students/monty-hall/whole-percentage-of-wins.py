# Fails: nothing
# Rounds the percentage to a whole number, and prints it last with no sign.
import random
answer = input("stay/switch: ")
wins = 0
for game in range(100000):
    right = random.randint(1, 3) == random.randint(1, 3)
    if right == (answer == "stay"):
        wins += 1
print("Number of wins:", wins)
print("Percentage of wins:", round(wins / 1000))
