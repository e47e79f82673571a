"""List every order in which some items can stand."""


def permute(items: list, chosen: list) -> None:
    if len(chosen) == len(items):
        print(chosen)
        return
    for item in items:
        if item not in chosen:
            chosen.append(item)  # choose
            permute(items, chosen)  # explore
            chosen.pop()  # undo


permute([1, 2, 3], [])
