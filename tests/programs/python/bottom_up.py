def fits(partial, column):
    for back in range(1, len(partial) + 1):
        earlier = partial[-back]
        if column in (earlier, earlier + back, earlier - back):
            return False
    return True


def solutions(rows, width):
    if rows == 0:
        return [[]]
    longer = []
    for partial in solutions(rows - 1, width):
        for column in range(width):
            if fits(partial, column):
                longer.append([*partial, column])
    return longer


n = 5
found = solutions(n, n)
for each in found:
    print(each)
print(len(found), "solutions")
