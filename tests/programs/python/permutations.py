from itertools import permutations

n = 5
lanes = range(n)
total = 0
for order in permutations(lanes):
    ups = {order[i] + i for i in lanes}
    downs = {order[i] - i for i in lanes}
    if len(ups) == n and len(downs) == n:
        total += 1
        print(order)
print("Total:", total)
