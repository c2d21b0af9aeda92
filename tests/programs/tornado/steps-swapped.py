# Wrong: a cell keeps one grain of an odd pile. Prints steps with row and column swapped.
import sys

input = sys.stdin.readline
n = int(input())
desert = [list(map(int, input().split())) for _ in range(n)]

# 왼쪽으로 갈 때의 비율, 나머지 방향은 돌려서 만든다
left = [(-1, 1, 1), (1, 1, 1), (-1, 0, 7), (1, 0, 7), (-2, 0, 2), (2, 0, 2),
        (-1, -1, 10), (1, -1, 10), (0, -2, 5)]
patterns = [left]
for _ in range(3):
    patterns.append([(-b, a, p) for a, b, p in patterns[-1]])
moves = [(0, -1), (1, 0), (0, 1), (-1, 0)]


def put(r, c, amount):
    if 0 <= r < n and 0 <= c < n:
        desert[r][c] += amount
        return 0
    return amount


def solve():
    r = c = n // 2
    out = 0
    for leg in range(2 * n - 1):
        dr, dc = moves[leg % 4]
        for _ in range(min(leg // 2 + 1, n - 1)):
            r += dr
            c += dc
            pile = rest = desert[r][c] // 2 * 2
            desert[r][c] -= pile
            for a, b, p in patterns[leg % 4]:
                share = pile * p // 100
                rest -= share
                out += put(r + a, c + b, share)
            out += put(r + dr, c + dc, rest)
            sys.stderr.write(f"step {c} {r} {out}\n")
    return out


print(solve())
