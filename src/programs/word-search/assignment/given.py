"""Seven questions about a word in a puzzle. Follow the stages in the handout."""

PUZZLE1 = ""

PUZZLE2 = ""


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
