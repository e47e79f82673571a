def safe(queens, col):
    row = len(queens)
    return all(c != col and abs(c - col) != row - r for r, c in enumerate(queens))


def below(queens, n):
    if len(queens) == n:
        return 1
    ways = 0
    for col in range(n):
        if safe(queens, col):
            queens.append(col)
            ways += below(queens, n)
            queens.pop()
    return ways


def count(n):
    total = 0
    for first in range(n // 2):
        total += 2 * below([first], n)
    if n % 2 == 1:
        total += below([n // 2], n)
    return total


print("There are", count(5), "solutions")
