# Wrong: walks the robots from position 1 forward.
from collections import deque

n, k = map(int, input().split())
belt = deque(map(int, input().split()))
robots = []  # 로봇의 위치
stage = 0

while belt.count(0) < k:
    stage += 1
    belt.rotate(1)
    robots = [p + 1 for p in robots if p + 1 < n - 1]

    taken = set(robots)
    for p in sorted(robots):
        if p + 1 not in taken and belt[p + 1] > 0:
            taken.remove(p)
            belt[p + 1] -= 1
            if p + 1 != n - 1:
                taken.add(p + 1)
    robots = list(taken)

    if belt[0] > 0:
        belt[0] -= 1
        robots.append(0)

print(stage)
