// Right: one call per move, which needs more than an 8 MiB stack when N is 499.
#include <stdio.h>

int n;
int A[499][499];
long long answer;

/* west, south, east, north */
const int dr[4] = {0, 1, 0, -1};
const int dc[4] = {-1, 0, 1, 0};
/* cells ahead, cells to the side, percent */
const int info[9][3] = {
    {2, 0, 5}, {1, 1, 10}, {1, -1, 10}, {0, 1, 7}, {0, -1, 7},
    {0, 2, 2}, {0, -2, 2}, {-1, 1, 1}, {-1, -1, 1},
};

void addSand(int r, int c, long long amount)
{
    if (r < 0 || r >= n || c < 0 || c >= n)
        answer += amount;
    else
        A[r][c] += amount;
}

void spread(int r, int c, int d)
{
    long long cur = A[r][c], alpha = cur;
    int side = (d + 1) % 4;
    A[r][c] = 0;
    for (int i = 0; i < 9; i++)
    {
        long long share = cur * info[i][2] / 100;
        int nr = r + info[i][0] * dr[d] + info[i][1] * dr[side];
        int nc = c + info[i][0] * dc[d] + info[i][1] * dc[side];
        addSand(nr, nc, share);
        alpha -= share;
    }
    addSand(r + dr[d], c + dc[d], alpha);
}

void travel(int r, int c, int leg, int cnt)
{
    /* volatile keeps the frame, so the compiler cannot turn this into a loop */
    volatile int frame[24];
    if (r == 0 && c == 0)
        return;
    int d = leg % 4;
    frame[d] = leg;
    spread(r + dr[d], c + dc[d], d);
    if (cnt == leg / 2)
        travel(r + dr[d], c + dc[d], leg + 1, 0);
    else
        travel(r + dr[d], c + dc[d], leg, cnt + 1);
    frame[d]--;
}

int main(void)
{
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            scanf("%d", &A[i][j]);

    travel(n / 2, n / 2, 0, 0);
    printf("%lld\n", answer);
    return 0;
}
