def horizontal_occurrences(puzzle, word):
    """Return how many times the word reads left to right or right to left."""
    upside_down = rotate_puzzle(rotate_puzzle(puzzle))
    return lr_occurrences(puzzle, word) + lr_occurrences(upside_down, word)


def total_occurrences(puzzle, word):
    """Return how many times the word occurs, in all four directions."""
    turned = rotate_puzzle(puzzle)
    return horizontal_occurrences(puzzle, word) + horizontal_occurrences(turned, word)


def in_puzzle_horizontal(puzzle, word):
    """Return whether the word reads left to right or right to left."""
    return horizontal_occurrences(puzzle, word) > 0


def in_puzzle_vertical(puzzle, word):
    """Return whether the word reads top to bottom or bottom to top."""
    return in_puzzle_horizontal(rotate_puzzle(puzzle), word)


def in_puzzle(puzzle, word):
    """Return whether the word occurs in any direction."""
    return in_puzzle_horizontal(puzzle, word) or in_puzzle_vertical(puzzle, word)


def in_exactly_one_dimension(puzzle, word):
    """Return whether the word occurs horizontally or vertically, but not both."""
    return in_puzzle_horizontal(puzzle, word) != in_puzzle_vertical(puzzle, word)


def all_horizontal(puzzle, word):
    """Return whether no occurrence of the word is vertical."""
    return not in_puzzle_vertical(puzzle, word)


def at_most_one_vertical(puzzle, word):
    """Return whether the word occurs at most once, and not horizontally."""
    at_most_once = total_occurrences(puzzle, word) <= 1
    return at_most_once and not in_puzzle_horizontal(puzzle, word)


if __name__ == "__main__":
    print(PUZZLE1)
    print("brian occurs:", total_occurrences(PUZZLE1, "brian"))
