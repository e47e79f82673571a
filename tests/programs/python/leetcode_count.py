class Solution:
    def totalNQueens(self, n: int) -> int:
        self.ways = 0
        self.walk(n, [], [], [])
        return self.ways

    def walk(self, n, taken, sums, gaps):
        p = len(taken)
        if p == n:
            self.ways += 1
            return
        for q in range(n):
            if q not in taken and p + q not in sums and p - q not in gaps:
                self.walk(n, [*taken, q], [*sums, p + q], [*gaps, p - q])
