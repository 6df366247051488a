# Fails: nothing
# It is right, with sentences, thousands separators, the count before the time, the answers in a comment and a last press of Enter.
import math
import time

LIMIT = 10000  # should find 6, 28, 496 and 8128


def divisor_sum(number):
    total = 0
    steps = 0
    for divisor in range(1, math.isqrt(number) + 1):
        steps += 1
        if number % divisor == 0:
            total += divisor
            if divisor != number // divisor:
                total += number // divisor
    return total - number, steps


def main():
    began = time.perf_counter()
    iterations = 0
    for number in range(1, LIMIT + 1):
        total, steps = divisor_sum(number)
        iterations += steps
        if total == number:
            print(f"{number} is a perfect number.")
    print(f"The inner loop ran {iterations:,} times.")
    print(f"It took {time.perf_counter() - began:.4f} seconds.")


main()
input("Press Enter to finish")
