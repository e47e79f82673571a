def diagonal_clear(order, k):
    i = 0
    while i < k:
        if abs(order[k] - order[i]) == k - i:
            return False
        i += 1
    return True


def permute(order, k, out):
    if k == len(order):
        out.append(order.copy())
    for j in range(k, len(order)):
        order[k], order[j] = order[j], order[k]
        if diagonal_clear(order, k):
            permute(order, k + 1, out)
        order[k], order[j] = order[j], order[k]


collected = []
permute(list(range(6)), 0, collected)
for item in collected:
    print(item)
