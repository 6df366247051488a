# Fails: validation exact
def menu():
    print("1. Encrypt string\n2. Decrypt string\n3. Brute force decryption\n4. Quit")
    return int(input("What would you like to do [1,2,3,4]? "))


def shift(text, by):
    return "".join(chr((ord(c) - 32 + by) % 95 + 32) for c in text)


command = menu()
while not 1 <= command <= 4:
    command = int(input("What would you like to do [1,2,3,4]? "))
while 1 <= command <= 3:
    text = input("Please enter string to " + ("encrypt: " if command == 1 else "decrypt: "))
    if command == 3:
        for by in range(1, 95):
            print("Offset:", by, "= Decrypted string:", shift(text, -by))
    else:
        by = 0
        while not 1 <= by <= 94:
            by = int(input("Please enter offset value (1 to 94): "))
        print("Result:")
        print(shift(text, by if command == 1 else -by))
    command = menu()
print("Goodbye.")
