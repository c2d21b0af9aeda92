// Wrong: sand that lands two columns past the east edge is not counted. Prints steps from 0.
#include <stdio.h>

int n;
int morae[499][499];
long long res;

/* west, south, east, north */
const int di[4] = {0, 1, 0, -1};
const int dj[4] = {-1, 0, 1, 0};
/* cells ahead, cells to the side, percent */
const int spray[9][3] = {
    {2, 0, 5}, {1, 1, 10}, {1, -1, 10}, {0, 1, 7}, {0, -1, 7},
    {0, 2, 2}, {0, -2, 2}, {-1, 1, 1}, {-1, -1, 1},
};

void drop(int r, int c, long long amount) {
    if (c > n)
        return;
    if (r < 0 || r >= n || c < 0 || c >= n)
        res += amount;
    else
        morae[r][c] += amount;
}

void wind(int r, int c, int d) {
    long long pile = morae[r][c], rest = pile;
    int side = (d + 1) % 4;
    morae[r][c] = 0;
    for (int i = 0; i < 9; i++) {
        long long tmp = pile * spray[i][2] / 100;
        int nr = r + spray[i][0] * di[d] + spray[i][1] * di[side];
        int nc = c + spray[i][0] * dj[d] + spray[i][1] * dj[side];
        drop(nr, nc, tmp);
        rest -= tmp;
    }
    drop(r + di[d], c + dj[d], rest);
}

int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            scanf("%d", &morae[i][j]);

    int r = n / 2, c = n / 2, d = 0, len = 1, walked = 0;
    while (r != 0 || c != 0) {
        r += di[d];
        c += dj[d];
        wind(r, c, d);
        fprintf(stderr, "step %d %d %lld\n", r, c, res);
        if (++walked == len) {
            walked = 0;
            if (d % 2 == 1)
                len++;
            d = (d + 1) % 4;
        }
    }
    printf("%lld\n", res);
    return 0;
}
