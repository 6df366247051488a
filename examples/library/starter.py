def fine(days_late):
    pass


def longest(titles):
    pass


class Card:
    def __init__(self, limit):
        pass
