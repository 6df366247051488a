def price(age):
    if age < 16:
        return 5
    return 9


total = 0
answer = input("Age: ")
while answer != "":
    total += price(int(answer))
    answer = input("Age: ")
print("Total:", total)
