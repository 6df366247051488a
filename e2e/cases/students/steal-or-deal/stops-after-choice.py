# Fails: computer outcomes loop totals record validation strategies three-steals layout stars exact
# It is finished up to the player's choice, and asks one question.
jackpot = 100
print("Jackpot:", jackpot)
choice = input("Steal, Deal or Quit [s|d|q]? ")
if choice == "s":
    print("C: Steal")
elif choice == "d":
    print("C: Deal")
