# Fails: count under-48500000 under-24900000 under-16000000
# It counts the outer loop instead of the inner one.
import time

start = time.time()
count = 0
for n in range(2, 10001):
    count = count + 1
    total = 1
    d = 2
    while d * d <= n:
        if n % d == 0:
            total = total + d
            if d * d != n:
                total = total + n // d
        d = d + 1
    if total == n:
        print(n)
print("Running time:", round(time.time() - start, 3), "seconds")
print("Inner loop iterations:", count)
