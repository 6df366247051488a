# Fails: finds under-48500000 under-24900000 under-16000000
# It starts at 0 and calls it perfect.
import math
import time

LIMIT = 10000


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
    for number in range(LIMIT + 1):
        total, steps = divisor_sum(number)
        iterations += steps
        if total == number:
            print(f"{number} is a perfect number.")
    print(f"The inner loop ran {iterations:,} times.")
    print(f"It took {time.perf_counter() - began:.4f} seconds.")


main()
