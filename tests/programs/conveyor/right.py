# Right: turns a deque of plates and keeps the robots' positions, front first.
from collections import deque
from itertools import count


def main():
    n, k = map(int, input().split())
    plates = deque(map(int, input().split()))
    robots = []
    for stage in count(1):
        plates.rotate()
        staying = []
        ahead = -1
        for p in robots:
            p += 1
            if p < n - 1 and p + 1 != ahead and plates[p + 1]:
                p += 1
                plates[p] -= 1
                if not plates[p]:
                    k -= 1
            if p < n - 1:
                staying.append(p)
                ahead = p
        robots = staying
        if plates[0]:
            robots.append(0)
            plates[0] -= 1
            if not plates[0]:
                k -= 1
        if k <= 0:
            return stage


print(main())
