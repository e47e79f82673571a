def clashes(state, position):
    depth = len(state)
    return any(abs(state[i] - position) in (0, depth - i) for i in range(depth))


def arrangements(n, state=()):
    if len(state) == n:
        yield state
        return
    for position in range(n):
        if not clashes(state, position):
            yield from arrangements(n, (*state, position))


for arrangement in arrangements(6):
    print(arrangement)
