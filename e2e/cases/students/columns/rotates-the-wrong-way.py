# Fails: rotation
# Moves the top jewel to the bottom.
rows = int(input())
cols = int(input())
# three hidden rows on top
H = rows + 3
grid = [[" "] * cols for i in range(H)]
faller = []
fr = fc = 0
marked = []


def drop():
    for c in range(cols):
        pile = [grid[r][c] for r in range(H) if grid[r][c] != " "]
        pile = [" "] * (H - len(pile)) + pile
        for r in range(H):
            grid[r][c] = pile[r]


def find():
    found = []
    for r in range(H):
        for c in range(cols):
            for dr, dc in [(0, 1), (1, 0), (1, 1), (1, -1)]:
                if r + 2 * dr < H and 0 <= c + 2 * dc < cols and grid[r][c] != " ":
                    if grid[r][c] == grid[r + dr][c + dc] == grid[r + 2 * dr][c + 2 * dc]:
                        found += [(r, c), (r + dr, c + dc), (r + 2 * dr, c + 2 * dc)]
    return found


def landed():
    return fr == H - 1 or grid[fr + 1][fc] != " "


def draw():
    for r in range(3, H):
        line = "|"
        for c in range(cols):
            if faller and c == fc and fr - 2 <= r <= fr:
                j = faller[r - fr + 2]
                line += "|" + j + "|" if landed() else "[" + j + "]"
            elif (r, c) in marked:
                line += "*" + grid[r][c] + "*"
            else:
                line += " " + grid[r][c] + " "
        print(line + "|")
    print(" " + "---" * cols + " ")


if input() == "CONTENTS":
    for r in range(rows):
        line = input()
        for c in range(cols):
            grid[r + 3][c] = line[c]
drop()
marked = find()
draw()
while True:
    cmd = input()
    over = False
    if cmd == "Q":
        break
    elif cmd == "":
        if marked:
            for r, c in marked:
                grid[r][c] = " "
            drop()
            marked = find()
        elif faller and landed():
            for i in range(3):
                grid[fr - 2 + i][fc] = faller[i]
            faller = []
            marked = find()
        elif faller:
            fr += 1
        over = not marked and grid[2] != [" "] * cols
    elif cmd[0] == "F" and not faller and not marked:
        bits = cmd.split()
        fc = int(bits[1]) - 1
        if grid[3][fc] != " ":
            over = True
        else:
            faller = bits[2:]
            fr = 3
    elif cmd == "R" and faller:
        faller = [faller[1], faller[2], faller[0]]
    elif cmd in "<>" and faller:
        to = fc - 1 if cmd == "<" else fc + 1
        if 0 <= to < cols and grid[fr][to] == " ":
            fc = to
    draw()
    if over:
        print("GAME OVER")
        break
