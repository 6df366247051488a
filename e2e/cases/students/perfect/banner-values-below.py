# Fails: nothing
# Has a banner with digits, values below labels and a closing Enter.
import time
import math

start = time.time()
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
took = time.time() - start
print("CSC 120 - Lab 5 - Fall 2025")
print("I found", len(found), "perfect numbers between 1 and 10000")
for i in range(len(found)):
    print("#" + str(i + 1) + ":", found[i])
print("Time taken (ms):")
print(round(took * 1000))
print("Itterations:")
print(loops)
input("Press Enter to exit")
