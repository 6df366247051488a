# Fails: loop totals record validation strategies three-steals layout stars exact
# It plays one game with its scores and message, and asks with print and a bare input.
import random

print("Jackpot: 100")
print("Steal, Deal or Quit [s|d|q]?")
choice = input()
if choice == "s":
    you = "Steal"
else:
    you = "Deal"
computer = random.choice(["Steal", "Deal"])
print("C: " + you + " | " + computer)
if you == "Steal" and computer == "Steal":
    print("S: 0 | 0")
    print("Too greedy!")
    print("You get nothing!")
elif you == "Steal":
    print("S: 100 | 0")
    print("You win!")
    print("Jackpot!")
elif computer == "Steal":
    print("S: 0 | 100")
    print("You lose!")
    print("You get nothing!")
else:
    print("S: 50 | 50")
    print("Draw!")
    print("Split pot!")
