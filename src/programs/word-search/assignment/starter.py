def total_occurrences(puzzle, word):
    """Return how many times the word occurs, in all four directions."""
    pass


def in_puzzle_horizontal(puzzle, word):
    """Return whether the word reads left to right or right to left."""
    pass


def in_puzzle_vertical(puzzle, word):
    """Return whether the word reads top to bottom or bottom to top."""
    pass


def in_puzzle(puzzle, word):
    """Return whether the word occurs in any direction."""
    pass


def in_exactly_one_dimension(puzzle, word):
    """Return whether the word occurs horizontally or vertically, but not both."""
    pass


def all_horizontal(puzzle, word):
    """Return whether no occurrence of the word is vertical."""
    pass


def at_most_one_vertical(puzzle, word):
    """Return whether the word occurs at most once, and not horizontally."""
    pass


if __name__ == "__main__":
    print(PUZZLE1)
    print("brian occurs:", total_occurrences(PUZZLE1, "brian"))
