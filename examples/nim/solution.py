import random


def ask(left):
    while True:
        answer = input("How many do you take? ")
        if answer in ["1", "2", "3"] and int(answer) <= left:
            return int(answer)
        print("You cannot take that many.")


left = 21
while left > 0:
    print("Sticks left:", left)
    left -= ask(left)
    if left == 0:
        print("The computer wins.")
    else:
        taken = min(random.randint(1, 3), left)
        print("The computer takes", taken)
        left -= taken
        if left == 0:
            print("You win!")
