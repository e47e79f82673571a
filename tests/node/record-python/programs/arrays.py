import numpy as np


def solve(board, row):
    if row == len(board):
        return True
    for col in np.arange(len(board)):
        falling, rising = np.diagonal(board, col - row), np.diagonal(np.fliplr(board), 3 - col - row)
        if not (board[:, col].any() or falling.any() or rising.any()):
            board[row, col] = 1
            if solve(board, row + 1):
                return True
            board[row][col] = 0
    return False


board = np.zeros((4, 4), dtype=int)
solve(board, 0)
print(board)
corner = board[:2, :2]
corner += 2
board.fill(7)
np.fill_diagonal(board, 0)
board[board > 0] = 1
halves = np.ones(2) / 2
halves[0] = 2
print(corner)
