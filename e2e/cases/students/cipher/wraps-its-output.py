# Fails: nothing
# Is right, and wraps its output in a UTF-8 writer, as Windows users are advised to.
import io
import sys

sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")

FIRST_CODE = 32  # A space.
LAST_CODE = 126  # A tilde, ~.
ALPHABET_SIZE = LAST_CODE - FIRST_CODE + 1
LAST_OFFSET = ALPHABET_SIZE - 1


def shift(text, offset):
    """Return the text with each character moved right by the offset."""
    result = ""
    for character in text:
        code = ord(character)
        if FIRST_CODE <= code <= LAST_CODE:
            # The remainder wraps round, for a negative offset too.
            code = FIRST_CODE + (code - FIRST_CODE + offset) % ALPHABET_SIZE
        result += chr(code)
    return result


def ask_command():
    print("*** Menu ***")
    print()
    print("1. Encrypt string")
    print("2. Decrypt string")
    print("3. Brute force decryption")
    print("4. Quit")
    print()
    while True:
        command = input("What would you like to do [1,2,3,4]? ")
        if command in ["1", "2", "3", "4"]:
            return command
        print("Please enter either 1, 2, 3 or 4.")


def ask_offset():
    while True:
        answer = input(f"Please enter offset value (1 to {LAST_OFFSET}): ")
        if answer.isdecimal() and 1 <= int(answer) <= LAST_OFFSET:
            return int(answer)
        print(f"Please enter a whole number from 1 to {LAST_OFFSET}.")


def encrypt():
    text = input("Please enter string to encrypt: ")
    offset = ask_offset()
    print()
    print("Encrypted string:")
    print(shift(text, offset))


def decrypt():
    text = input("Please enter string to decrypt: ")
    offset = ask_offset()
    print()
    print("Decrypted string:")
    print(shift(text, -offset))


def brute_force():
    text = input("Please enter string to decrypt: ")
    print()
    for offset in range(1, LAST_OFFSET + 1):
        print(f"Offset: {offset} = Decrypted string: {shift(text, -offset)}")


def main():
    command = ask_command()
    while command != "4":
        print()
        if command == "1":
            encrypt()
        elif command == "2":
            decrypt()
        else:
            brute_force()
        print()
        command = ask_command()
    print()
    print("Goodbye.")


main()
