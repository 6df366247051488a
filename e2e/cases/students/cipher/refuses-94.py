# Fails: validation exact
# It refuses offset 94, and reads its offsets from sys.stdin after printed prompts.
import sys


def get_command():
    print("*** Menu ***")
    print()
    print("1. Encrypt string")
    print("2. Decrypt string")
    print("3. Brute force decryption")
    print("4. Quit")
    print()
    command = input("What would you like to do [1,2,3,4]? ")
    while command not in ["1", "2", "3", "4"]:
        print("Please enter either 1, 2, 3 or 4.")
        command = input("What would you like to do [1,2,3,4]? ")
    print()
    return command


def get_offset():
    print("Please enter offset value (1 to 94):")
    answer = sys.stdin.readline().strip()
    while not answer.isdigit() or int(answer) < 1 or int(answer) >= 94:
        print("Please enter a whole number from 1 to 94.")
        answer = input()
    return int(answer)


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
            text = input("Please enter string to decrypt: ")
            offset = get_offset()
            print(f"\nDecrypted string:\n{shift(text, -offset)}")
        else:
            text = input("Please enter string to decrypt: ")
            print()
            for offset in range(1, 95):
                print(f"Offset: {offset} = Decrypted string: {shift(text, -offset)}")
        print()
        command = get_command()
    print("Goodbye.")


if __name__ == "__main__":
    main()
