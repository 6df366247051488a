# Fails: in_puzzle_horizontal in_puzzle_vertical in_puzzle in_exactly_one_dimension all_horizontal at_most_one_vertical no-if no-string-methods
# Only total_occurrences is written, and the other six functions do not exist.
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
