def valid(board):
    last = len(board) - 1
    for i in range(last):
        gap = abs(board[i] - board[last])
        if gap == 0 or gap == last - i:
            return False
    return True


def explore(board, n):
    global count
    if not valid(board):
        return
    if len(board) == n:
        count += 1
        print([row + 1 for row in board])
        return
    for row in range(n):
        board.append(row)
        explore(board, n)
        board.pop()


count = 0
explore([], 5)
print("Found", count, "solutions")
