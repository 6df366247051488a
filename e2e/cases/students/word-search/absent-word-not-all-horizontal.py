# Fails: all_horizontal
# Thinks that all_horizontal needs the word to be there.
def rotate_puzzle(puzzle):
    """Return the puzzle turned a quarter of a turn to the left."""
    rows = puzzle.split()
    turned = []
    for column in reversed(range(len(rows[0]))):
        turned.append("".join(row[column] for row in rows))
    return "\n".join(turned)


def lr_occurrences(puzzle, word):
    """Return how many times the word reads from left to right in the puzzle."""
    count = 0
    for start in range(len(puzzle)):
        if puzzle.lower().startswith(word.lower(), start):
            count += 1
    return count


def across(puzzle, word):
    return lr_occurrences(puzzle, word) + lr_occurrences(rotate_puzzle(rotate_puzzle(puzzle)), word)


def total_occurrences(puzzle, word):
    return across(puzzle, word) + across(rotate_puzzle(puzzle), word)


def in_puzzle_horizontal(puzzle, word):
    return across(puzzle, word) > 0


def in_puzzle_vertical(puzzle, word):
    return across(rotate_puzzle(puzzle), word) > 0


def in_puzzle(puzzle, word):
    return total_occurrences(puzzle, word) > 0


def in_exactly_one_dimension(puzzle, word):
    return in_puzzle_horizontal(puzzle, word) != in_puzzle_vertical(puzzle, word)


def all_horizontal(puzzle, word):
    return in_puzzle_horizontal(puzzle, word) and not in_puzzle_vertical(puzzle, word)


def at_most_one_vertical(puzzle, word):
    return total_occurrences(puzzle, word) <= 1 and not in_puzzle_horizontal(puzzle, word)
