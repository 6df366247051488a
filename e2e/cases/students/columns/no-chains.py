# Fails: matches
# It does not look for new matches after jewels vanish.
import sys


class Game:
    """Each column is a list of jewels from the floor up."""

    def __init__(self, height, width):
        self.height = height
        self.width = width
        self.stacks = [[] for x in range(width)]
        self.matches = []
        self.faller = None
        self.x = 0
        self.y = 0
        self.over = False

    def jewel(self, x, y):
        if 0 <= x < self.width and 0 <= y < len(self.stacks[x]):
            return self.stacks[x][y]
        return None

    def find_matches(self):
        for x in range(self.width):
            for y in range(len(self.stacks[x])):
                for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1)):
                    cells = [(x + i * dx, y + i * dy) for i in range(3)]
                    if all(self.jewel(a, b) == self.jewel(x, y) for a, b in cells):
                        self.matches.extend(cells)

    def landed(self):
        return self.y == len(self.stacks[self.x])

    def new_faller(self, x, jewels):
        if self.faller or self.matches:
            return
        if len(self.stacks[x]) >= self.height:
            self.over = True
            return
        self.faller = jewels[::-1]
        self.x = x
        self.y = self.height - 1

    def rotate(self):
        if self.faller:
            self.faller.append(self.faller.pop(0))

    def move(self, step):
        x = self.x + step
        if self.faller and 0 <= x < self.width and len(self.stacks[x]) <= self.y:
            self.x = x

    def tick(self):
        if self.matches:
            for x in range(self.width):
                self.stacks[x] = [j for y, j in enumerate(self.stacks[x]) if (x, y) not in self.matches]
            self.matches = []
        elif self.faller and self.landed():
            self.stacks[self.x] += self.faller
            self.faller = None
            self.find_matches()
        elif self.faller:
            self.y -= 1
        if not self.matches and max(len(stack) for stack in self.stacks) > self.height:
            self.over = True

    def cell(self, x, y):
        if self.faller and x == self.x and 0 <= y - self.y < 3:
            return ('|{}|' if self.landed() else '[{}]').format(self.faller[y - self.y])
        if (x, y) in self.matches:
            return '*{}*'.format(self.jewel(x, y))
        return ' {} '.format(self.jewel(x, y) or ' ')

    def show(self):
        for y in reversed(range(self.height)):
            print('|' + ''.join(self.cell(x, y) for x in range(self.width)) + '|')
        print(' ' + '-' * 3 * self.width + ' ')


def main():
    height = int(sys.stdin.readline())
    game = Game(height, int(sys.stdin.readline()))
    if sys.stdin.readline().strip() == 'CONTENTS':
        for row in range(height):
            for x, letter in enumerate(sys.stdin.readline().rstrip()):
                if letter != ' ':
                    game.stacks[x].insert(0, letter)
    game.find_matches()
    game.show()
    for line in sys.stdin:
        words = line.split()
        if not words:
            game.tick()
        elif words[0] == 'Q':
            return
        elif words[0] == 'F':
            game.new_faller(int(words[1]) - 1, words[2:])
        elif words[0] == 'R':
            game.rotate()
        elif words[0] == '<':
            game.move(-1)
        elif words[0] == '>':
            game.move(1)
        game.show()
        if game.over:
            print('GAME OVER')
            return


if __name__ == '__main__':
    main()
