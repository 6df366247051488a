# Fails: exact
# Strips the spaces from the ends of the string to encrypt.
def shift(text, n):
    out = ""
    for ch in text:
        out += chr((ord(ch) - 32 + n) % 95 + 32)
    return out


def get_offset():
    n = int(input("Please enter offset value (1 to 94): "))
    while n < 1 or n > 94:
        print("Please enter a whole number from 1 to 94.")
        n = int(input("Please enter offset value (1 to 94): "))
    return n


choice = 0
while choice != 4:
    print("*** Menu ***\n")
    print("1. Encrypt string\n2. Decrypt string\n3. Brute force decryption\n4. Quit\n")
    choice = int(input("What would you like to do [1,2,3,4]? "))
    while choice < 1 or choice > 4:
        print("Please enter either 1, 2, 3 or 4.")
        choice = int(input("What would you like to do [1,2,3,4]? "))
    print()
    if choice == 1:
        text = input("Secret mesage? ").strip()
        n = get_offset()
        print("\nHere it is encripted -> " + shift(text, n) + "\n")
    elif choice == 2:
        text = input("Please enter string to decrypt: ")
        n = get_offset()
        print("\nDecrypted string:\n" + shift(text, -n) + "\n")
    elif choice == 3:
        text = input("Please enter string to decrypt: ")
        print()
        for n in range(1, 95):
            print("Offset:", n, "= Decrypted string:", shift(text, -n))
        print()
print("cya")
