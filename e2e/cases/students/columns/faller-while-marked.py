# Fails: matches
rows, width = int(input()), int(input())
piles = [[] for _ in range(width)]  # each from the floor up
if input() == "CONTENTS":
    for line in reversed([input().ljust(width) for _ in range(rows)]):
        for pile, jewel in zip(piles, line):
            if jewel != " ":
                pile.append(jewel)
trio, x, y = None, 0, 0  # the faller, bottom jewel first


def at(a, b):
    return piles[a][b] if 0 <= a < width and 0 <= b < len(piles[a]) else None


def marked():
    found = set()
    for a in range(width):
        for b in range(len(piles[a])):
            for da, db in (1, 0), (0, 1), (1, 1), (1, -1):
                cells = [(a + k * da, b + k * db) for k in range(3)]
                if all(at(*cell) == at(a, b) for cell in cells):
                    found.update(cells)
    return found


def draw():
    stars = marked()
    for b in reversed(range(rows)):
        line = ""
        for a in range(width):
            if trio and a == x and y <= b < y + 3:
                line += ("|%s|" if y == len(piles[x]) else "[%s]") % trio[b - y]
            else:
                line += ("*%s*" if (a, b) in stars else " %s ") % (at(a, b) or " ")
        print("|" + line + "|")
    print(" " + "---" * width + " ")


over = False
draw()
while not over:
    command = input()
    if command == "Q":
        break
    if command.startswith("F") and not trio:
        _, column, *jewels = command.split()
        x, y = int(column) - 1, rows - 1
        if len(piles[x]) >= rows:
            over = True
        else:
            trio = jewels[::-1]
    elif command == "R" and trio:
        trio = trio[1:] + trio[:1]
    elif command in ("<", ">") and trio:
        to = x + (1 if command == ">" else -1)
        if 0 <= to < width and len(piles[to]) <= y:
            x = to
    elif command == "" and trio:
        if y > len(piles[x]):
            y -= 1
        else:
            piles[x] += trio
            trio = None
    elif command == "":
        stars = marked()
        piles = [[j for b, j in enumerate(p) if (a, b) not in stars] for a, p in enumerate(piles)]
    over = over or (not marked() and any(len(pile) > rows for pile in piles))
    draw()
if over:
    print("GAME OVER")
