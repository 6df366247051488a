# Fails: loop totals record validation strategies three-steals layout stars exact
# Plays one game, told in sentences under a banner with digits.
import random
print("*** COMP 101 lab 3 ***")
print("There is $100 in the pot")
me = input("steal (s) or deal (d)? ")
pc = random.choice(["steal", "deal"])
me = "steal" if me == "s" else "deal"
print("You chose to", me)
print("The computer chose to", pc)
if me == "deal" and pc == "deal":
    print("You get $50 and the computer gets $50")
    print("Its a tie, you share")
elif me == "deal":
    print("You get $0 and the computer gets $100")
    print("Sorry, you loose")
elif pc == "deal":
    print("You get $100 and the computer gets $0")
    print("Congrats you won")
else:
    print("You get $0 and the computer gets $0")
    print("Both greedy, nobody wins")
