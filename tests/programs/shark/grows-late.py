# Wrong: grows one meal too late.
import sys
from collections import deque

n = int(sys.stdin.readline())
space = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]


def find_fish(sx, sy, size):
    # 먹을 수 있는 물고기를 (거리, 행, 열)로 모은다
    dist = {(sx, sy): 0}
    q = deque([(sx, sy)])
    fish = []
    while q:
        x, y = q.popleft()
        if 0 < space[x][y] < size:
            fish.append((dist[x, y], x, y))
        for nx, ny in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
            if 0 <= nx < n and 0 <= ny < n and (nx, ny) not in dist:
                if space[nx][ny] <= size:
                    dist[nx, ny] = dist[x, y] + 1
                    q.append((nx, ny))
    return fish


x, y = next((i, j) for i in range(n) for j in range(n) if space[i][j] == 9)
space[x][y] = 0
size, ate, time = 2, 0, 0
while True:
    fish = find_fish(x, y, size)
    if not fish:
        break
    d, x, y = min(fish)
    time += d
    space[x][y] = 0
    ate += 1
    if ate > size:
        size += 1
        ate = 0
print(time)
