// Wrong: takes a robot off position N only after the walk, so one carried there blocks the next.
#include <stdio.h>

int A[201], robot[101];

int main() {
    int N, K, step = 0, zero = 0;
    scanf("%d %d", &N, &K);
    for (int i = 1; i <= 2 * N; i++) scanf("%d", &A[i]);
    while (zero < K) {
        step++;
        // 1. 회전
        A[0] = A[2 * N];
        for (int i = 2 * N; i >= 1; i--) A[i] = A[i - 1];
        for (int i = N; i >= 1; i--) robot[i] = robot[i - 1];
        // 2. 이동
        for (int i = N - 1; i >= 1; i--) {
            if (robot[i] && !robot[i + 1] && A[i + 1] >= 1) {
                robot[i] = 0;
                robot[i + 1] = 1;
                if (--A[i + 1] == 0) zero++;
            }
        }
        robot[N] = 0;
        // 3. 올리기
        if (A[1] > 0) {
            robot[1] = 1;
            if (--A[1] == 0) zero++;
        }
    }
    printf("%d\n", step);
    return 0;
}
