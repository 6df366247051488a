# Fails: decrypt brute-force validation exact
# It has the menu and encryption, and its other commands ask nothing yet.
def get_command():
    print("*** Menu ***")
    print()
    print("1. Encrypt string")
    print("2. Decrypt string")
    print("3. Brute force decryption")
    print("4. Quit")
    print()
    command = input("What would you like to do [1,2,3,4]? ")
    print()
    return command


def get_offset():
    print("Please enter offset value (1 to 94):")
    return int(input())


def shift(text, offset):
    result = ""
    for letter in text:
        if " " <= letter <= "~":
            letter = chr((ord(letter) - 32 + offset) % 95 + 32)
        result += letter
    return result


def main():
    command = get_command()
    while command != "4":
        if command == "1":
            text = input("Please enter string to encrypt: ")
            offset = get_offset()
            print(f"\nEncrypted string:\n{shift(text, offset)}")
        elif command == "2":
            print("In command 2 - decrypt string")
        elif command == "3":
            print("In command 3 - brute force")
        print()
        command = get_command()
    print("Goodbye.")


if __name__ == "__main__":
    main()
