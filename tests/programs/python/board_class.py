class Board:
    def __init__(self, size):
        self.size = size
        self.columns = []

    def is_full(self):
        return len(self.columns) == self.size

    def attacks(self, column):
        row = len(self.columns)
        for other_row, other in enumerate(self.columns):
            if other == column:
                return True
            if row - other_row == abs(column - other):
                return True
        return False

    def push(self, column):
        self.columns.append(column)

    def pop(self):
        self.columns.pop()

    def show(self):
        for column in self.columns:
            print("." * column + "Q" + "." * (self.size - column - 1))
        print()


def search(board):
    if board.is_full():
        board.show()
        return 1
    total = 0
    for column in range(board.size):
        if board.attacks(column):
            continue
        board.push(column)
        total += search(board)
        board.pop()
    return total


if __name__ == "__main__":
    print(search(Board(5)), "solutions")
