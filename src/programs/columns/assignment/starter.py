"""Columns, played by typed commands. Follow the stages in the handout."""


def main():
    rows = int(input())
    columns = int(input())
    start = input()
    # Stage 1: build the field, draw it, and read commands until Q.
    print("A field of", rows, "rows and", columns, "columns, starting as", start)


main()
