# Fails: under-48500000 under-24900000 under-16000000
# It is slow on purpose: every divisor below the number makes 49,995,000 iterations.
import time


def main():
    start = time.time()
    count = 0
    for n in range(1, 10001):
        total = 0
        for d in range(1, n):
            count += 1
            if n % d == 0:
                total += d
        if total == n:
            print("Perfect number:", n)
    print("Time: %.2f seconds" % (time.time() - start))
    print("Iterations:", count)


main()
