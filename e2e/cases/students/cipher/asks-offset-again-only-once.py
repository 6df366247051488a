# Fails: validation exact
# Uses if where it needs while for the offset.
def shift(text, n):
    out = ""
    for ch in text:
        out += chr((ord(ch) - 32 + n) % 95 + 32)
    return out


def get_offset():
    n = int(input("Shift by how many? "))
    if n < 1 or n > 94:
        print("Nope, try agian")
        n = int(input("Shift by how many? "))
    return n


choice = 0
while choice != 4:
    print("=== CS 110 Project 2 ===\n")
    print("1. Encrypt string\n2. Decrypt string\n3. Brute force decryption\n4. Quit\n")
    choice = int(input("What would you like to do [1,2,3,4]? "))
    while choice < 1 or choice > 4:
        print("Please enter either 1, 2, 3 or 4.")
        choice = int(input("What would you like to do [1,2,3,4]? "))
    print()
    if choice == 1:
        text = input("Please enter string to encrypt: ")
        n = get_offset()
        print("\nEncrypted string:\n" + shift(text, n) + "\n")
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
print("Goodbye.")
