# Fails: finds under-48500000 under-24900000 under-16000000
# It searches only up to 1,000, and misses the fourth number.
import time

start = time.time()
count = 0
for n in range(2, 1001):
    total = 1
    d = 2
    while d * d <= n:
        count = count + 1
        if n % d == 0:
            total = total + d
            if d * d != n:
                total = total + n // d
        d = d + 1
    if total == n:
        print(n)
print("Running time:", round(time.time() - start, 3), "seconds")
print("Inner loop iterations:", count)
