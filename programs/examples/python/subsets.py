"""List every subset: each item is either in or out."""


def subsets(items: list, index: int, chosen: list) -> None:
    if index == len(items):
        print(chosen)
        return
    chosen.append(items[index])  # choose
    subsets(items, index + 1, chosen)  # explore with it
    chosen.pop()  # undo
    subsets(items, index + 1, chosen)  # and without it


subsets([1, 2, 3], 0, [])
