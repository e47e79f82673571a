def queens(n, cols=()):
    if len(cols) == n:
        yield cols
        return
    for col in range(n):
        if all(col != c and abs(col - c) != len(cols) - r for r, c in enumerate(cols)):
            yield from queens(n, cols + (col,))


def orders(items):
    if not items:
        yield []
    for i in range(len(items)):
        for rest in orders(items[:i] + items[i + 1:]):
            yield [items[i]] + rest


def running_total():
    total = 0
    while total < 5:
        total += yield total
    return "full"


def relay():
    outcome = yield from running_total()
    yield outcome
    yield from [1, 2]
    yield from (x * x for x in range(2))


for solution in queens(4):
    print(solution)
print(list(orders([1, 2])))
talker = relay()
print(next(talker), talker.send(2), talker.send(3), list(talker))
print(next(queens(1)))
