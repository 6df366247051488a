# Fails: nothing
# It is right, and has begun its window, with the imports at the top.
import sys
import pygame
import tkinter.messagebox
from pygame.locals import *

pygame.init()
KEYS = {K_LEFT: "<", K_RIGHT: ">", pygame.K_SPACE: "R"}
RED = pygame.Color(255, 0, 0)


class Window(tkinter.Tk):
    pass


if "window" in sys.argv:
    Window().mainloop()

# The grid has two hidden rows on top.
rows = int(input()) + 2
cols = int(input())
grid = [[" "] * cols for r in range(rows)]
marked = set()
faller = []
faller_row = 0
faller_col = 0
over = False


def drop():
    for c in range(cols):
        jewels = [grid[r][c] for r in range(rows) if grid[r][c] != " "]
        jewels = [" "] * (rows - len(jewels)) + jewels
        for r in range(rows):
            grid[r][c] = jewels[r]


def mark():
    for r in range(rows):
        for c in range(cols):
            for dr, dc in [(0, 1), (1, 0), (1, 1), (1, -1)]:
                if grid[r][c] != " " and r + 2 * dr < rows and 0 <= c + 2 * dc < cols:
                    if grid[r][c] == grid[r + dr][c + dc] == grid[r + 2 * dr][c + 2 * dc]:
                        for i in range(3):
                            marked.add((r + i * dr, c + i * dc))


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
            elif (r, c) in marked:
                line += "*" + grid[r][c] + "*"
            else:
                line += " " + grid[r][c] + " "
        print(line + "|")
    print(" " + "---" * cols + " ")


if input() == "CONTENTS":
    for r in range(2, rows):
        grid[r] = list(input().ljust(cols))
drop()
mark()
draw()

while not over:
    try:
        command = input()
    except EOFError:
        break
    if command == "Q":
        break
    elif command == "":
        if marked:
            for r, c in marked:
                grid[r][c] = " "
            marked.clear()
            drop()
            mark()
        elif faller and not landed():
            faller_row += 1
        elif faller:
            for i in range(3):
                grid[faller_row - 2 + i][faller_col] = faller[i]
            faller = []
            mark()
        if not marked and grid[1] != [" "] * cols:
            over = True
    elif command[0] == "F" and not faller and not marked:
        words = command.split()
        faller_col = int(words[1]) - 1
        faller_row = 2
        if grid[2][faller_col] == " ":
            faller = words[2:]
        else:
            over = True
    elif command == "R" and faller:
        faller = [faller[2], faller[0], faller[1]]
    elif command in ("<", ">") and faller:
        target = faller_col - 1 if command == "<" else faller_col + 1
        if 0 <= target < cols and grid[faller_row][target] == " ":
            faller_col = target
    draw()

if over:
    print("GAME OVER")
