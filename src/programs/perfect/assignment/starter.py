"""A search for perfect numbers. Follow the stages in the handout."""

# My plan:
#

import time

LIMIT = 10000


def main():
    print(f"Perfect numbers up to {LIMIT:,}:")
    # Stage 2: find them.


main()
