# Fails: validation strategies three-steals layout stars exact
# It is finished up to the record, and keeps the player in suspense with pauses.
import random

mine = theirs = won = lost = drawn = 0
for game in range(10):
    print("Jackpot: 100")
    choice = input("Steal, Deal or Quit [s|d|q]? ")
    if choice == "q":
        break
    if choice == "s":
        you = "Steal"
    else:
        you = "Deal"
    computer = random.choice(["Steal", "Deal"])
    input("Press Enter to see what the computer chose...")
    print("C: " + you + " | " + computer)
    if you == "Steal" and computer == "Steal":
        print("S: 0 | 0")
        drawn += 1
        print("Too greedy!")
        print("You get nothing!")
    elif you == "Steal":
        print("S: 100 | 0")
        mine += 100
        won += 1
        print("You win!")
        print("Jackpot!")
    elif computer == "Steal":
        print("S: 0 | 100")
        theirs += 100
        lost += 1
        print("You lose!")
        print("You get nothing!")
    else:
        print("S: 50 | 50")
        mine += 50
        theirs += 50
        drawn += 1
        print("Draw!")
        print("Split pot!")
    input("Press Enter to continue")
    print("You: %d | Computer: %d" % (mine, theirs))
    print()

if won + lost + drawn == 10:
    print("Game limit reached.")
print("Won:", won)
print("Lost:", lost)
print("Drawn:", drawn)
