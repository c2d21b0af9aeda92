# Right: works out each shark's place from the time alone, largest shark first.
import sys


def solve():
    data = list(map(int, sys.stdin.read().split()))
    R, C, M = data[:3]
    rows = list(range(R)) + list(range(R - 2, 0, -1))
    cols = list(range(C)) + list(range(C - 2, 0, -1))
    nr, nc = len(rows), len(cols)
    sharks = []
    for i in range(M):
        r, c, s, d, z = data[3 + 5 * i:8 + 5 * i]
        vr, vc = [(-s, 0), (s, 0), (0, s), (0, -s)][d - 1]
        sharks.append((z, r - 1, c - 1, vr, vc))
    sharks.sort()

    answer = 0
    for t in range(C):
        # 큰 상어가 나중에 덮어쓴다
        sea = {cols[(k[2] + k[4] * t) % nc] * R + rows[(k[1] + k[3] * t) % nr]: k for k in sharks}
        for key in range(t * R, t * R + R):
            if key in sea:
                answer += sea.pop(key)[0]
                break
        sharks = sorted(sea.values(), key=lambda k: k[0])
    return answer


print(solve())
