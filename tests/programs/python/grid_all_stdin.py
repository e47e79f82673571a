def free(grid, r, c):
    size = len(grid)
    for up in range(1, r + 1):
        if grid[r - up][c] == "Q":
            return False
        if c - up >= 0 and grid[r - up][c - up] == "Q":
            return False
        if c + up < size and grid[r - up][c + up] == "Q":
            return False
    return True


def fill(grid, r, found):
    if r == len(grid):
        found.append([line[:] for line in grid])
        return
    for c in range(len(grid)):
        if free(grid, r, c):
            grid[r][c] = "Q"
            fill(grid, r + 1, found)
            grid[r][c] = "."


n = int(input("Board size: "))
answers = []
fill([["."] * n for _ in range(n)], 0, answers)
for number, answer in enumerate(answers, 1):
    print(f"Solution {number}:")
    for cells in answer:
        print(" ".join(cells))
print("Total:", len(answers))
