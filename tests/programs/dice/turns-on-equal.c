// Wrong: turns clockwise when the bottom equals the cell, too.
#include <stdio.h>
#include <string.h>

int n, m, k;
int board[20][20], chk[20][20];
/* east, south, west, north */
int dr[4] = {0, 1, 0, -1};
int dc[4] = {1, 0, -1, 0};
int top = 1, bottom = 6, east = 3, west = 4, south = 5, north = 2;

void roll(int d) {
    int t = top;
    if (d == 0) {
        top = west, west = bottom, bottom = east, east = t;
    } else if (d == 1) {
        top = north, north = bottom, bottom = south, south = t;
    } else if (d == 2) {
        top = east, east = bottom, bottom = west, west = t;
    } else {
        top = south, south = bottom, bottom = north, north = t;
    }
}

int in_range(int r, int c) {
    return r >= 0 && r < n && c >= 0 && c < m;
}

int dfs(int r, int c, int number) {
    if (!in_range(r, c) || chk[r][c] || board[r][c] != number)
        return 0;
    chk[r][c] = 1;
    int count = 1;
    for (int d = 0; d < 4; d++)
        count += dfs(r + dr[d], c + dc[d], number);
    return count;
}

int main(void) {
    scanf("%d %d %d", &n, &m, &k);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            scanf("%d", &board[i][j]);

    int r = 0, c = 0, d = 0, ans = 0;
    while (k--) {
        if (!in_range(r + dr[d], c + dc[d]))
            d = (d + 2) % 4;
        roll(d);
        r += dr[d];
        c += dc[d];
        memset(chk, 0, sizeof chk);
        ans += board[r][c] * dfs(r, c, board[r][c]);
        if (bottom >= board[r][c])
            d = (d + 1) % 4;
        else
            d = (d + 3) % 4;
    }
    printf("%d\n", ans);
    return 0;
}
