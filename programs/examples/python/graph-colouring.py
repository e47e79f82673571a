"""Colour a graph so that no two neighbours match."""

COLOURS = ["red", "green", "blue"]
# For each node, the nodes that it is joined to.
NEIGHBOURS = [
    [2, 3, 4],
    [2, 4, 5],
    [0, 1, 3],
    [0, 2, 4, 5],
    [0, 1, 3, 5],
    [1, 3, 4],
]


def fits(chosen: list, node: int, colour: str) -> bool:
    for other in NEIGHBOURS[node]:
        if chosen[other] == colour:
            return False
    return True


def paint(chosen: list, node: int) -> bool:
    if node == len(chosen):
        return True
    for colour in COLOURS:
        if fits(chosen, node, colour):
            chosen[node] = colour  # choose
            if paint(chosen, node + 1):  # explore
                return True
            chosen[node] = ""  # undo
    return False


chosen = [""] * len(NEIGHBOURS)
if paint(chosen, 0):
    for node in range(len(chosen)):
        print(node, chosen[node])
else:
    print("No colouring")
