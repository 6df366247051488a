# Fails: time
# Shows why each number is perfect, and has no clock.
import math

loops = 0
found = []
for n in range(2, 10001):
    total = 1
    for d in range(2, int(math.sqrt(n)) + 1):
        loops += 1
        if n % d == 0:
            total += d
            if d * d != n:
                total += n // d
    if total == n:
        found.append(n)
for n in found:
    parts = [str(d) for d in range(1, n) if n % d == 0]
    print(n, "=", " + ".join(parts))
print("My loop went round", loops, "times")
