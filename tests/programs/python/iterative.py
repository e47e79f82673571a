def ok(rows, col):
    for c in range(col):
        if rows[c] == rows[col] or abs(rows[c] - rows[col]) == col - c:
            return False
    return True


def all_queens(n):
    rows = [-1] * n
    col = 0
    while col >= 0:
        rows[col] += 1
        if rows[col] == n:
            rows[col] = -1
            col -= 1
        elif ok(rows, col):
            if col == n - 1:
                print(" ".join(str(row + 1) for row in rows))
            else:
                col += 1


all_queens(5)
