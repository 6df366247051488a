# Fails: loop validation strategies three-steals layout stars exact
# Stops after the summary, with its values below their labels.
import random
mine = 0
its = 0
w = l = d = 0
for n in range(1, 11):
    print("--- Round", n, "of 10 ---")
    print("Jackpot:")
    print(100)
    a = input("s, d or q: ")
    if a == "q":
        break
    a = "Steal" if a == "s" else "Deal"
    b = "Steal" if random.randint(0, 1) == 0 else "Deal"
    print("Choices:")
    print(a, "|", b)
    print("Scores:")
    if a == "Deal" and b == "Deal":
        print("50 | 50")
        print("Draw! Split pot!")
        mine += 50
        its += 50
        d += 1
    elif a == "Deal":
        print("0 | 100")
        print("You lose! You get nothing!")
        its += 100
        l += 1
    elif b == "Deal":
        print("100 | 0")
        print("You win! Jackpot!")
        mine += 100
        w += 1
    else:
        print("0 | 0")
        print("Too greedy! You get nothing!")
        d += 1
    print("Your total:")
    print(mine)
    print("Computers total:")
    print(its)
print("Wins:")
print(w)
print("Losses:")
print(l)
print("Draws:")
print(d)
