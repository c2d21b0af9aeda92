# Wrong: gives up the whole search when blue drops in one line of play.
from collections import deque

n, m = map(int, input().split())
graph = [list(input().strip()) for _ in range(n)]
for i in range(n):
    for j in range(m):
        if graph[i][j] == 'R':
            red = (i, j)
        elif graph[i][j] == 'B':
            blue = (i, j)


def move(pos, dx, dy):
    x, y = pos
    count = 0
    while graph[x][y] != 'O' and graph[x + dx][y + dy] != '#':
        x += dx
        y += dy
        count += 1
    return x, y, count


def bfs():
    q = deque([(red, blue, 1)])
    visited = {(red, blue)}
    while q:
        r, b, depth = q.popleft()
        if depth > 10:
            break
        for dx, dy in (0, -1), (0, 1), (-1, 0), (1, 0):
            rx, ry, rc = move(r, dx, dy)
            bx, by, bc = move(b, dx, dy)
            if graph[bx][by] == 'O':  # 파란 구슬이 빠지면 실패
                return -1
            if graph[rx][ry] == 'O':
                return depth
            if (rx, ry) == (bx, by):
                if rc > bc:
                    rx, ry = rx - dx, ry - dy
                else:
                    bx, by = bx - dx, by - dy
            state = ((rx, ry), (bx, by))
            if state not in visited:
                visited.add(state)
                q.append((*state, depth + 1))
    return -1


print(bfs())
