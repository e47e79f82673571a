def count(full, columns, left, right):
    if columns == full:
        return 1
    total = 0
    spots = full & ~(columns | left | right)
    while spots:
        bit = spots & -spots
        spots ^= bit
        total += count(full, columns | bit, (left | bit) << 1, (right | bit) >> 1)
    return total


n = int(input())
print(count((1 << n) - 1, 0, 0, 0))
