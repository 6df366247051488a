# Fails: count under-48500000 under-24900000 under-16000000
# It finds the numbers and prints its time, and has no count yet.
import math
import time

LIMIT = 10000


def divisor_sum(number):
    total = 0
    for divisor in range(1, math.isqrt(number) + 1):
        if number % divisor == 0:
            total += divisor
            if divisor != number // divisor:
                total += number // divisor
    return total - number


def main():
    began = time.perf_counter()
    for number in range(1, LIMIT + 1):
        total = divisor_sum(number)
        if total == number:
            print(f"{number} is a perfect number.")
    print(f"It took {time.perf_counter() - began:.4f} seconds.")


main()
