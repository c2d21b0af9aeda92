# Right: the file name has Hangul and a space, and the source a byte order mark.
N, M, K = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(N)]
DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # 동 남 서 북


def roll(dice, d):
    u, n, e, w, s, b = dice
    if d == 0:
        return w, n, u, b, s, e
    if d == 1:
        return n, b, e, w, u, s
    if d == 2:
        return e, n, b, u, s, w
    return s, u, e, w, b, n


def get_score(i, j):
    group = {(i, j)}
    stack = [(i, j)]
    while stack:
        a, b = stack.pop()
        for da, db in DIRS:
            p, q = a + da, b + db
            if 0 <= p < N and 0 <= q < M and (p, q) not in group and arr[p][q] == arr[i][j]:
                group.add((p, q))
                stack.append((p, q))
    return len(group) * arr[i][j]


dice = (1, 2, 3, 4, 5, 6)
i = j = d = ans = 0
memo = {}
for _ in range(K):
    if not (0 <= i + DIRS[d][0] < N and 0 <= j + DIRS[d][1] < M):
        d = (d + 2) % 4
    i += DIRS[d][0]
    j += DIRS[d][1]
    dice = roll(dice, d)
    if (i, j) not in memo:
        memo[i, j] = get_score(i, j)
    ans += memo[i, j]
    if dice[5] > arr[i][j]:
        d = (d + 1) % 4
    elif dice[5] < arr[i][j]:
        d = (d - 1) % 4
print(ans)
