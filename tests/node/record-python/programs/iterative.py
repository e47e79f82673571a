import heapq
from collections import deque
from itertools import permutations

stack, col = [], 0
while True:
    if col == 4:
        col = stack.pop() + 1
    elif any(col == c or abs(col - c) == len(stack) - r for r, c in enumerate(stack)):
        col += 1
    else:
        stack.append(col); col = 0
        if len(stack) == 4: break
print(stack)
for order in permutations(range(2)):
    last = order
else:
    del order

rows = [[0] * 2] * 2
rows[0][1] = 0.5
same = stack
same += [9]
same[1:3] = [7]
same[0], same[-1] = same[-1], same[0]
push = stack.append
push(5)
heapq.heapify(stack)
heapq.heappush(stack, -1)
list.reverse(stack)
stack.sort()
queue = deque([1, 2])
queue.rotate()
queue.appendleft(queue.pop())
nest = {"a": [1], "b": {(1, 2), "x"}}
nest["a"] *= 2
nest.setdefault("c", []).append(3)
nest["b"].discard("x")
nest["a"] = nest.pop("a")
[row.append(1) for row in rows]
list(map(stack.append, "xy"))
if (size := len(stack)) > 2:
    first, *others = stack
print(stack, queue, rows, size)
nest["a"] += "yz"
set.add(nest["b"], 4)
print(nest["a"])
