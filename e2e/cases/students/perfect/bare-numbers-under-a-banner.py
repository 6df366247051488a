# Fails: nothing
# Prints every value bare, under a banner with a year and the word "counting".
import time
print("=== 2026 ===")
print("Counting up to 10,000")
start = time.time()
n = 0
for x in range(2, 10001):
    s = 1
    for d in range(2, int(x ** 0.5) + 1):
        n += 1
        if x % d == 0:
            s += d + (x // d if d * d != x else 0)
    if s == x:
        print(x)
print(n)
print(time.time() - start)
