def consistent(assignment, var, value):
    for other, taken in assignment.items():
        if taken == value:
            return False
        if abs(taken - value) == abs(other - var):
            return False
    return True


def backtrack(assignment, n):
    if len(assignment) == n:
        return assignment
    var = len(assignment)
    for value in range(n):
        if consistent(assignment, var, value):
            assignment[var] = value
            result = backtrack(assignment, n)
            if result is not None:
                return result
            del assignment[var]
    return None


size = 6
answer = backtrack({}, size)
if answer is None:
    print("No solution")
else:
    for r in range(size):
        print(" ".join("Q" if answer[c] == r else "-" for c in range(size)))
