# Wrong: reads direction 3 as left and 4 as right.
DIRS = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}  # 상하좌우


def bounce(pos, v, length):
    period = 2 * (length - 1)
    pos = (pos + v) % period
    if pos >= length:
        return period - pos, -v
    return pos, v


def main():
    n, m, k = map(int, input().split())
    sharks = {}
    for _ in range(k):
        r, c, s, d, z = map(int, input().split())
        sharks[r - 1, c - 1] = (z, DIRS[d][0] * s, DIRS[d][1] * s)
    total = 0
    for man in range(m):
        for r in range(n):
            if (r, man) in sharks:
                total += sharks.pop((r, man))[0]
                break
        moved = {}
        for (r, c), (z, vr, vc) in sharks.items():
            if vr:
                r, vr = bounce(r, vr, n)
            else:
                c, vc = bounce(c, vc, m)
            if (r, c) not in moved or moved[r, c][0] < z:
                moved[r, c] = (z, vr, vc)
        sharks = moved
    print(total)


main()
