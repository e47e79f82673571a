from collections import defaultdict
from functools import lru_cache


def count(n):
    total, board, taken = 0, {}, defaultdict(int)

    def fill(row):
        nonlocal total
        if row == n:
            total += 1
        for col in range(n):
            if col not in board.values() and not taken["+", row + col] and not taken["-", row - col]:
                board[row] = col
                taken["+", row + col] = taken["-", row - col] = 1
                fill(row + 1)
                taken["+", row + col] = taken["-", row - col] = 0
                board.pop(row)

    fill(0)
    return total


def counter():
    calls = 0

    def bump(by=1, *rest, twice=False, **named):
        nonlocal calls
        calls += by
        return calls

    return bump


@lru_cache(maxsize=None)
def ways(steps):
    return 1 if steps < 2 else ways(steps - 1) + ways(steps - 2)


bump = counter()
print(count(3), bump(), bump(2, 3, twice=True, loud=1), ways(5))
factorial = lambda k: 1 if k == 0 else k * factorial(k - 1)
words = ["bb", "a", "ccc"]
words = sorted(words, key=lambda word: -len(word))
print(factorial(3), words, {w: factorial(len(w)) for w in words})
