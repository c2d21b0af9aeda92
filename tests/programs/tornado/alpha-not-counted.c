// Wrong: forgets a when it lands outside the grid.
#include <stdio.h>

int n;
int sand[499][499];
long long lost;

/* west, south, east, north */
const int dr[4] = {0, 1, 0, -1};
const int dc[4] = {-1, 0, 1, 0};
/* cells ahead, cells to the side, percent */
const int spray[9][3] = {
    {2, 0, 5}, {1, 1, 10}, {1, -1, 10}, {0, 1, 7}, {0, -1, 7},
    {0, 2, 2}, {0, -2, 2}, {-1, 1, 1}, {-1, -1, 1},
};

void drop(int r, int c, long long amount) {
    if (r < 0 || r >= n || c < 0 || c >= n)
        lost += amount;
    else
        sand[r][c] += amount;
}

void scatter(int r, int c, int d) {
    long long pile = sand[r][c], rest = pile;
    int side = (d + 1) % 4;
    sand[r][c] = 0;
    for (int i = 0; i < 9; i++) {
        long long share = pile * spray[i][2] / 100;
        int nr = r + spray[i][0] * dr[d] + spray[i][1] * dr[side];
        int nc = c + spray[i][0] * dc[d] + spray[i][1] * dc[side];
        drop(nr, nc, share);
        rest -= share;
    }
    r += dr[d];
    c += dc[d];
    if (r >= 0 && r < n && c >= 0 && c < n)
        sand[r][c] += rest;
}

int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            scanf("%d", &sand[i][j]);

    int r = n / 2, c = n / 2, d = 0, len = 1, walked = 0;
    while (r != 0 || c != 0) {
        r += dr[d];
        c += dc[d];
        scatter(r, c, d);
        if (++walked == len) {
            walked = 0;
            if (d % 2 == 1)
                len++;
            d = (d + 1) % 4;
        }
    }
    printf("%lld\n", lost);
    return 0;
}
