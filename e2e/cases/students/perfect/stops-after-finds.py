# Fails: time count under-48500000 under-24900000 under-16000000
# It finds the numbers, and has no time or count yet.
for n in range(2, 10001):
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
