# Fails: finds under-48500000 under-24900000 under-16000000
# Starts at 1, and so calls it perfect.
import time
import math

start = time.time()
loops = 0
found = []
for n in range(1, 10001):
    total = 1
    for d in range(2, int(math.sqrt(n)) + 1):
        loops += 1
        if n % d == 0:
            total += d
            if d * d != n:
                total += n // d
    if total == n:
        found.append(n)
took = time.time() - start
for n in found:
    print(n, "is perfect!")
print("that took", took, "secs and", loops, "loops")
