# Wrong: goes on while any smaller fish is left, even one that cannot be reached.
from collections import deque

n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
for i in range(n):
    for j in range(n):
        if sea[i][j] == 9:
            sea[i][j] = 0
            x, y = i, j
size, eaten, time = 2, 0, 0
while any(0 < fish < size for row in sea for fish in row):
    dist = {(x, y): 0}
    q = deque([(x, y)])
    while q:
        a, b = q.popleft()
        for c, d in ((a - 1, b), (a, b - 1), (a, b + 1), (a + 1, b)):
            if 0 <= c < n and 0 <= d < n and (c, d) not in dist and sea[c][d] <= size:
                dist[c, d] = dist[a, b] + 1
                q.append((c, d))
    food = [(far, a, b) for (a, b), far in dist.items() if 0 < sea[a][b] < size]
    if food:
        far, x, y = min(food)
        sea[x][y] = 0
        time += far
        eaten += 1
        if eaten == size:
            size, eaten = size + 1, 0
print(time)
