# Fails: report rate random
# It asks the question, and plays no games yet.
def get_choice():
    choice = input("Stay or switch [stay|switch]? ")
    while choice not in ("stay", "switch"):
        print("Please enter either 'stay' or 'switch'.")
        choice = input("Stay or switch [stay|switch]? ")
    return choice


def main():
    choice = get_choice()
    print("You chose to", choice)
    # TODO play the games


main()
