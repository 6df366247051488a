# Fails: all_horizontal
# all_horizontal is false for a word that is absent.
PUZZLE1 = '''tyveejubd
znigrvsbm
mysuikcin
anuzccmdu
ramarzieh
zimpnairb
irnickhnh
ebuanvlao
hdhipjlck'''

PUZZLE2 = '''xobdmqwwxrhqnvnwwiil
bxycibnycxmhonaldkqc
yqewcizwmkcinvirzcee
nlzowlmnbqvlnnrbiicn
hwoijbvqhniieibewnqz
lnickzrcqvizmcriqbbb
joqyjnmyecoqckyydxmo
wwxlbjbcdyomxhwmrbqk
oehmoxndheizramywrvc
dvjdrrlywlbmezelcivi
znvhnbbrianwwqmyrann
ijivlizxiheizramnnzz
cnyoxizchorwbvecwrlj
enojqecywrnairbiyrxv
jjqcxyyqvyxexxlrlmqh
qicwrjrmmarzieheborc'''


def rotate_puzzle(puzzle):
    """Return the puzzle turned 90 degrees to the left."""
    rows = puzzle.split('\n')
    turned = []
    for column in range(len(rows[0]) - 1, -1, -1):
        turned.append(''.join(row[column] for row in rows if row))
    return '\n'.join(turned)


def lr_occurrences(puzzle, word):
    """Return how many times the word reads left to right."""
    count = 0
    for row in puzzle.lower().split('\n'):
        for start in range(len(row)):
            if row.startswith(word.lower(), start):
                count += 1
    return count


def total_occurrences(puzzle, word):
    total = 0
    for turn in range(4):
        total += lr_occurrences(puzzle, word)
        puzzle = rotate_puzzle(puzzle)
    return total


def in_puzzle_horizontal(puzzle, word):
    upside_down = rotate_puzzle(rotate_puzzle(puzzle))
    return lr_occurrences(puzzle, word) + lr_occurrences(upside_down, word) > 0


def in_puzzle_vertical(puzzle, word):
    return in_puzzle_horizontal(rotate_puzzle(puzzle), word)


def in_puzzle(puzzle, word):
    return in_puzzle_horizontal(puzzle, word) or in_puzzle_vertical(puzzle, word)


def in_exactly_one_dimension(puzzle, word):
    return in_puzzle_horizontal(puzzle, word) != in_puzzle_vertical(puzzle, word)


def all_horizontal(puzzle, word):
    return in_puzzle_horizontal(puzzle, word) and not in_puzzle_vertical(puzzle, word)


def at_most_one_vertical(puzzle, word):
    return total_occurrences(puzzle, word) <= 1 and not in_puzzle_horizontal(puzzle, word)
