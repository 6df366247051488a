# Fails: nothing
# It is right, and prints the numbers bare, one a line.
import time

start = time.time()
count = 0
for n in range(2, 10001):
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
