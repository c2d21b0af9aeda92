# Wrong: makes every one of a shark's moves, which is too slow.
import sys
input = sys.stdin.readline

dx = [-1, 1, 0, 0]
dy = [0, 0, 1, -1]

R, C, M = map(int, input().split())
sea = [[[] for _ in range(C)] for _ in range(R)]
for _ in range(M):
    r, c, s, d, z = map(int, input().split())
    sea[r - 1][c - 1].append([z, s, d - 1])


def move():
    new = [[[] for _ in range(C)] for _ in range(R)]
    for i in range(R):
        for j in range(C):
            if not sea[i][j]:
                continue
            z, s, d = max(sea[i][j])
            x, y = i, j
            count = s
            while count > 0:
                nx, ny = x + dx[d], y + dy[d]
                if 0 <= nx < R and 0 <= ny < C:
                    x, y = nx, ny
                    count -= 1
                else:
                    d ^= 1
            new[x][y].append([z, s, d])
    return new


result = 0
for j in range(C):
    for i in range(R):
        if sea[i][j]:
            result += max(sea[i][j])[0]
            sea[i][j] = []
            break
    sea = move()
print(result)
