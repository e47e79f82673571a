import sys


def threatens(a, b):
    down = a[0] - b[0]
    across = a[1] - b[1]
    return across == 0 or abs(down) == abs(across)


def extend(placed, row, n, results):
    if row > n:
        results.append(list(placed))
        return
    for col in range(1, n + 1):
        square = (row, col)
        if not any(threatens(square, queen) for queen in placed):
            placed.append(square)
            extend(placed, row + 1, n, results)
            placed.pop()


everything = []
extend([], 1, int(sys.argv[1]), everything)
for solution in everything:
    print(solution)
