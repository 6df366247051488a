"""A Caesar cipher. Follow the stages in the handout."""

FIRST_CODE = 32  # A space.
LAST_CODE = 126  # A tilde, ~.


def show_menu():
    print("*** Menu ***")
    # Stage 1: print the four commands.


def main():
    show_menu()
    # Stage 1: ask for a command, again and again, until it is 4.


main()
