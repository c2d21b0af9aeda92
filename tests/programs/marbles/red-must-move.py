# Wrong: skips a tilt after which red is where it was.
import sys
from functools import lru_cache

tokens = sys.stdin.read().split()
width = int(tokens[1])
board = "".join(tokens[2:])
INF = 100


def roll(p, blocker, step):
    while board[p + step] != "#" and p + step != blocker:
        p += step
        if board[p] == "O":
            return None
    return p


@lru_cache(maxsize=None)
def best(red, blue, left):
    if left == 0:
        return INF
    result = INF
    for step in (1, -1, width, -width):
        if (red - blue) * step > 0:
            r = roll(red, blue, step)
            b = roll(blue, r, step)
        else:
            b = roll(blue, red, step)
            r = roll(red, b, step)
        if b is None or r == red:
            continue
        if r is None:
            return 1
        result = min(result, 1 + best(r, b, left - 1))
    return result


answer = best(board.index("R"), board.index("B"), 10)
print(answer if answer < INF else -1)
