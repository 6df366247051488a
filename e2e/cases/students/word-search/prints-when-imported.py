# Fails: nothing
# It is right, has two helper functions, and prints a banner and a report when imported.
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


def across(p, w):
    return lr_occurrences(p, w) + lr_occurrences(rotate_puzzle(rotate_puzzle(p)), w)

def down(p, w):
    return across(rotate_puzzle(p), w)

def total_occurrences(puzzle, word):
    """Count the word in all four directions."""
    return across(puzzle, word) + down(puzzle, word)

def in_puzzle_horizontal(puzzle, word):
    return across(puzzle, word) >= 1

def in_puzzle_vertical(puzzle, word):
    return down(puzzle, word) >= 1

def in_puzzle(puzzle, word):
    return across(puzzle, word) + down(puzzle, word) != 0

def in_exactly_one_dimension(puzzle, word):
    h = in_puzzle_horizontal(puzzle, word)
    v = in_puzzle_vertical(puzzle, word)
    return (h or v) and not (h and v)

def all_horizontal(puzzle, word):
    return down(puzzle, word) == 0

def at_most_one_vertical(puzzle, word):
    return across(puzzle, word) == 0 and down(puzzle, word) < 2

print('Word search, assignment 1, 2024')
print(PUZZLE1)
print('nick occurs', total_occurrences(PUZZLE1, 'nick'), 'times')
print('In puzzle 2:', in_puzzle(PUZZLE2, 'nick'))
