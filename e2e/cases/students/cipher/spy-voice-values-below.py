# Fails: exact
# Has a spy menu on one line, each brute force result below its offset, and a closing Enter.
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
    print("AGENT 007 TERMINAL\n")
    print("[1] Hide  [2] Reveal  [3] Crack  [4] Leave\n")
    choice = int(input("> "))
    while choice < 1 or choice > 4:
        print("Please enter either 1, 2, 3 or 4.")
        choice = int(input("> "))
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
            print("Key", n)
            print(shift(text, -n))
        print()
input("Press Enter to self destruct")
