import copy


def attacked(board, row, col):
    for i, j in zip(range(row, -1, -1),
                    range(col, -1, -1)):
        if board[i][j]:
            return True
    i, j = row, col
    while i < len(board) and j >= 0:
        if board[i][j]:
            return True
        i += 1
        j -= 1
    return 1 in board[row]


def solve(board, col):
    for row in range(len(board)):
        if attacked(board, row, col):
            continue
        board[row][col] = 1
        if col == len(board) - 1:
            found.append(copy.deepcopy(board))
            live.append(board)
        else:
            solve(board, col + 1)
        board[row][col] = 0


found, live = [], []
n = int(input("Size? "))
solve([[0] * n for _ in range(n)], 0)
for each in found:
    print(*each, sep="\n", end="\n\n")
