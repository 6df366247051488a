# Fails: nothing
# It is right, sieves with no remainders, and prints a banner that mentions 10,000, a list, and values below their labels.
from time import time

print('*** Perfect numbers from 1 to 10,000 ***')
print()
t0 = time()
sums = [0] * 10001
loops = 0
for d in range(1, 5001):
    for multiple in range(2 * d, 10001, d):
        sums[multiple] += d
        loops += 1
found = [n for n in range(1, 10001) if sums[n] == n]
print('Perfect numbers:')
print(found)
print('Time in seconds:')
print('{:.5f}'.format(time() - t0))
print('Iterations:')
print('{:,}'.format(loops))
