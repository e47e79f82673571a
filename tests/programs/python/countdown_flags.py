n = 6
file_used = [False] * n
sum_used = [False] * (2 * n - 1)
gap_used = [False] * (2 * n - 1)
where = [None] * n


def mark(rank, file, state):
    file_used[file] = state
    sum_used[rank + file] = state
    gap_used[rank - file + n - 1] = state


def attempt(rank):
    if rank < 0:
        return True
    for file in reversed(range(n)):
        if file_used[file] or sum_used[rank + file] or gap_used[rank - file + n - 1]:
            continue
        where[rank] = file
        mark(rank, file, True)
        if attempt(rank - 1):
            return True
        mark(rank, file, False)
    return False


if attempt(n - 1):
    print(where)
else:
    print("No solution")
