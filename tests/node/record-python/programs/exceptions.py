from contextlib import contextmanager, suppress


class Found(Exception):
    pass


def search(path):
    if len(path) == 2:
        raise Found(path)
    for step in "ab":
        path.append(step)
        try:
            search(path)
        finally:
            path.pop()


@contextmanager
def chosen(path, step):
    path.append(step)
    yield len(path)
    path.pop()


def careful(items):
    try:
        return items.pop() // items.pop()
    except ZeroDivisionError:
        items.append("zero")
    except IndexError as error:
        print(error)
    finally:
        items.append("done")
    return None


trail = []
try:
    search(trail)
except Found as found:
    print("found", found.args)
else:
    print("none")
with chosen(trail, "c") as depth, suppress(KeyError):
    print(depth, trail)
print(careful([2, 4]), careful([0, 1]), careful([]))
