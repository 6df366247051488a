# Fails: matches game-over
# It is finished up to movement, and neither marks matches nor ends the game.
# The grid has two hidden rows on top.
rows = int(input()) + 2
cols = int(input())
grid = [[" "] * cols for r in range(rows)]
faller = []
faller_row = 0
faller_col = 0


def drop():
    for c in range(cols):
        jewels = [grid[r][c] for r in range(rows) if grid[r][c] != " "]
        jewels = [" "] * (rows - len(jewels)) + jewels
        for r in range(rows):
            grid[r][c] = jewels[r]


def landed():
    return faller_row == rows - 1 or grid[faller_row + 1][faller_col] != " "


def draw():
    for r in range(2, rows):
        line = "|"
        for c in range(cols):
            if faller and c == faller_col and faller_row - 2 <= r <= faller_row:
                jewel = faller[r - faller_row + 2]
                if landed():
                    line += "|" + jewel + "|"
                else:
                    line += "[" + jewel + "]"
            else:
                line += " " + grid[r][c] + " "
        print(line + "|")
    print(" " + "---" * cols + " ")


if input() == "CONTENTS":
    for r in range(2, rows):
        grid[r] = list(input().ljust(cols))
drop()
draw()

while True:
    try:
        command = input()
    except EOFError:
        break
    if command == "Q":
        break
    elif command == "":
        if faller and not landed():
            faller_row += 1
        elif faller:
            for i in range(3):
                grid[faller_row - 2 + i][faller_col] = faller[i]
            faller = []
    elif command[0] == "F" and not faller:
        words = command.split()
        faller_col = int(words[1]) - 1
        faller_row = 2
        if grid[2][faller_col] == " ":
            faller = words[2:]
    elif command == "R" and faller:
        faller = [faller[2], faller[0], faller[1]]
    elif command in ("<", ">") and faller:
        target = faller_col - 1 if command == "<" else faller_col + 1
        if 0 <= target < cols and grid[faller_row][target] == " ":
            faller_col = target
    draw()
