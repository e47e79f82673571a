import copy


def attacked(board, y, x):
    for v in range(len(board)):
        for u in range(len(board)):
            if board[v][u] and (v == y or abs(v - y) == abs(u - x)):
                return True
    return False


def place(board, x):
    if x == len(board):
        return board
    for y in range(len(board)):
        if not attacked(board, y, x):
            trial = copy.deepcopy(board)
            trial[y][x] = True
            done = place(trial, x + 1)
            if done:
                return done
    return None


SIZE = 6
final = place([[False] * SIZE for _ in range(SIZE)], 0)
if final:
    for rank in final:
        print("".join("Q" if cell else "." for cell in rank))
else:
    print("No solution")
