# Fails: outcomes record validation strategies three-steals layout stars exact
import random

NAME = {"s": "Steal", "d": "Deal"}
RESULT = {
    "dd": (50, 50, "Draw!\nSplit pot!"),
    "ds": (0, 100, "You lose!\nYou get nothing!"),
    "sd": (100, 0, "You win!\nJackpot!"),
    "ss": (0, 0, "Too greedy!\nYou get nothing!"),
}
purse = [0, 0]
for game in range(10):
    print("Jackpot: 100")
    mine = ""
    while mine not in ("s", "d", "q"):
        mine = input("Steal, Deal or Quit [s|d|q]? ")
    if mine == "q":
        break
    its = random.choice("sd")
    left, right, words = RESULT[mine + its]
    print("C:", NAME[mine], "|", NAME[its])
    print(words)
    purse = [purse[0] + left, purse[1] + right]
    print("Your score:", purse[0], "-- Comp score:", purse[1])
else:
    print("\nGame limit reached.")
