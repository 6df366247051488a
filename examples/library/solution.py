def fine(days_late):
    charged = max(0, days_late - 2)
    return min(300, 15 * charged)


def longest(titles):
    best = None
    for title in titles:
        if best is None or len(title) > len(best):
            best = title
    return best


class Card:
    def __init__(self, limit):
        self.limit = limit
        self.titles = []

    def borrow(self, title):
        if len(self.titles) >= self.limit:
            raise ValueError("The card is full.")
        self.titles.append(title)

    def give_back(self, title):
        if title not in self.titles:
            raise ValueError("That book is not out.")
        self.titles.remove(title)

    def books(self):
        return list(self.titles)
