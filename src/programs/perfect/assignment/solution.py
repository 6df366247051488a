"""A search for perfect numbers."""

# The plan: add up the divisors of each number, and keep the numbers that equal
# their sums. Divisors come in pairs, such as 2 and 14 for 28. The smaller of a
# pair is never above the square root, so the inner loop can stop there.

import time

LIMIT = 10000


def sum_divisors(number):
    """Return the sum of the divisors below a number, and how many were tried."""
    total = 1
    tries = 0
    small = 2
    while small * small <= number:
        tries += 1
        if number % small == 0:
            large = number // small
            total += small
            if large != small:
                total += large
        small += 1
    return total, tries


def main():
    started = time.perf_counter()
    perfect = []
    iterations = 0
    # 1 has no divisor below itself, so the search starts at 2.
    for number in range(2, LIMIT + 1):
        total, tries = sum_divisors(number)
        iterations += tries
        if total == number:
            perfect.append(str(number))
    seconds = time.perf_counter() - started

    print(f"Perfect numbers up to {LIMIT:,}:", ", ".join(perfect))
    print(f"Running time: {seconds:.3f} seconds")
    print(f"Inner loop iterations: {iterations:,}")


main()
