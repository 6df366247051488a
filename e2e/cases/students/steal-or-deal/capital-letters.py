# Fails: record validation strategies three-steals layout stars exact
import random

NAME = {"S": "Steal", "D": "Deal"}
RESULT = {
    "DD": (50, 50, "Draw!\nSplit pot!"),
    "DS": (0, 100, "You lose!\nYou get nothing!"),
    "SD": (100, 0, "You win!\nJackpot!"),
    "SS": (0, 0, "Too greedy!\nYou get nothing!"),
}
purse = [0, 0]
for game in range(10):
    print("Jackpot: 100")
    mine = ""
    while mine not in ("S", "D", "Q"):
        mine = input("Steal, Deal or Quit [S|D|Q]? ")
    if mine == "Q":
        break
    its = random.choice("SD")
    left, right, words = RESULT[mine + its]
    print("C:", NAME[mine], "|", NAME[its])
    print("S:", left, "|", right)
    print(words)
    purse = [purse[0] + left, purse[1] + right]
    print("You:", purse[0], "| Computer:", purse[1])
else:
    print("\nGame limit reached.")
