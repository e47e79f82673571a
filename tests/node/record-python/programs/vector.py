"""From 1, with no undo, and only counting."""
import sys

n = int(sys.stdin.readline())
at = [0] * (n + 1)
count = 0


def place(k):
    global count
    if k > n:
        count += 1
        return
    for at[k] in range(1, n + 1):
        if all(at[j] != at[k] and abs(at[j] - at[k]) != k - j for j in range(1, k)):
            place(k + 1)


place(1)
sys.stdout.write(f"{count}\n")
