# Fails: count under-48500000 under-24900000 under-16000000
# Counts in the outer loop.
import time
import math

start = time.time()
loops = 0
found = []
for n in range(2, 10001):
    total = 1
    loops += 1
    for d in range(2, int(math.sqrt(n)) + 1):
        if n % d == 0:
            total += d
            if d * d != n:
                total += n // d
    if total == n:
        found.append(n)
took = time.time() - start
print("perfect:", found)
print("seconds:", round(took, 2))
print("inner loop count:", loops)
