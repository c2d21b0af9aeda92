# Wrong: starts at round 1 and counts again after the last round, so it prints one too many.
import sys


def simulate(n, k, a):
    robot = [False] * n
    answer = 1
    while a.count(0) < k:
        a.insert(0, a.pop())
        robot = [False] + robot[:-2] + [False]
        for i in range(n - 2, 0, -1):
            if robot[i] and not robot[i + 1] and a[i + 1]:
                robot[i], robot[i + 1] = False, True
                a[i + 1] -= 1
        robot[-1] = False
        if a[0]:
            robot[0] = True
            a[0] -= 1
        answer += 1
    return answer


N, K, *A = map(int, sys.stdin.read().split())
print(simulate(N, K, A))
