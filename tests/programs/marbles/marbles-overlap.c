// Wrong: rolls each marble as if it were alone, so both can rest on one cell.
#include <stdio.h>
#include <string.h>

char a[10][11];
int stop[100][4];
char cur[100][100], nxt[100][100];

int main(void)
{
    int n, m, red = 0, blue = 0, hole = 0;
    int di[4] = {1, 0, -1, 0}, dj[4] = {0, 1, 0, -1};

    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++)
        scanf("%s", a[i]);
    /* where a marble from each cell ends up */
    for (int i = 1; i < n - 1; i++)
        for (int j = 1; j < m - 1; j++) {
            if (a[i][j] == 'R') red = i * 10 + j;
            if (a[i][j] == 'B') blue = i * 10 + j;
            if (a[i][j] == 'O') hole = i * 10 + j;
            for (int d = 0; d < 4; d++) {
                int y = i, x = j;
                while (a[y][x] != 'O' && a[y + di[d]][x + dj[d]] != '#')
                    y += di[d], x += dj[d];
                stop[i * 10 + j][d] = y * 10 + x;
            }
        }
    cur[red][blue] = 1;
    for (int turn = 1; turn <= 10; turn++) {
        memset(nxt, 0, sizeof nxt);
        for (int r = 0; r < 100; r++)
            for (int b = 0; b < 100; b++)
                for (int d = 0; d < 4 && cur[r][b]; d++) {
                    if (stop[b][d] == hole)
                        continue;
                    if (stop[r][d] == hole) {
                        printf("%d\n", turn);
                        return 0;
                    }
                    nxt[stop[r][d]][stop[b][d]] = 1;
                }
        memcpy(cur, nxt, sizeof cur);
    }
    printf("-1\n");
    return 0;
}
