from dataclasses import dataclass, field


@dataclass
class Lines:
    cols: set = field(default_factory=set)
    sums: set = field(default_factory=set)


class Board:
    class Tally:
        def __init__(self):
            self.__calls = 0

        def note(self):
            self.__calls += 1

    def __init__(self, n):
        self.n, self.pairs, self.lines, self.found = n, [], Lines(), []
        self.tally = Board.Tally()

    @property
    def row(self):
        return len(self.pairs)

    @staticmethod
    def slope(row, col):
        return row - col

    def solve(self):
        self.tally.note()
        row = self.row
        if row == self.n:
            self.found += [list(self.pairs)]
        for col in sorted(set(range(self.n)) - self.lines.cols):
            if row + col in self.lines.sums or row - col in [self.slope(*p) for p in self.pairs]:
                continue
            self.pairs.append((row, col))
            self.lines.cols |= {col}
            self.lines.sums.add(row + col)
            self.solve()
            self.lines.sums.remove(row + col)
            self.lines.cols -= {col}
            del self.pairs[-1]


class Loud(Board):
    def __init__(self):
        super().__init__(4)

    def __str__(self):
        return str(self.found)


board = Loud()
board.solve()
print(board)


class Path(list):
    def append(self, step):
        super().append(step)
        return len(self)


print(Path().append(3))
