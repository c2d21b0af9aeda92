# Right: int(pile * 0.07) and the other four rates are exact in double precision.
import sys

input = sys.stdin.readline
n = int(input())
desert = [list(map(int, input().split())) for _ in range(n)]

# 왼쪽으로 갈 때의 비율, 나머지 방향은 돌려서 만든다
left = [(-1, 1, 0.01), (1, 1, 0.01), (-1, 0, 0.07), (1, 0, 0.07), (-2, 0, 0.02),
        (2, 0, 0.02), (-1, -1, 0.1), (1, -1, 0.1), (0, -2, 0.05)]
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
            pile = rest = desert[r][c]
            desert[r][c] = 0
            for a, b, p in patterns[leg % 4]:
                share = int(pile * p)
                rest -= share
                out += put(r + a, c + b, share)
            out += put(r + dr, c + dc, rest)
    return out


print(solve())
