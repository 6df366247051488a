# Fails: fallers rotation movement matches game-over
# It drops and draws the contents, and every command but Q only draws the field again.
# The grid has two hidden rows on top.
rows = int(input()) + 2
cols = int(input())
grid = [[" "] * cols for r in range(rows)]


def drop():
    for c in range(cols):
        jewels = [grid[r][c] for r in range(rows) if grid[r][c] != " "]
        jewels = [" "] * (rows - len(jewels)) + jewels
        for r in range(rows):
            grid[r][c] = jewels[r]


def draw():
    for r in range(2, rows):
        line = "|"
        for c in range(cols):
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
    draw()
