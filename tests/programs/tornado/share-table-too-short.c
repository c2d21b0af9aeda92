// Wrong: looks shares up in a table that ends at 4,095, and uses its last row for larger piles.
#include <stdio.h>

int n;
int morae[499][499];
long long res;
int lookup[4096][11]; /* by pile and percent */

/* west, south, east, north */
const int di[4] = {0, 1, 0, -1};
const int dj[4] = {-1, 0, 1, 0};
/* cells ahead, cells to the side, percent */
const int spray[9][3] = {
    {2, 0, 5}, {1, 1, 10}, {1, -1, 10}, {0, 1, 7}, {0, -1, 7},
    {0, 2, 2}, {0, -2, 2}, {-1, 1, 1}, {-1, -1, 1},
};

void drop(int r, int c, long long amount)
{
    if (r < 0 || r >= n || c < 0 || c >= n)
        res += amount;
    else
        morae[r][c] += amount;
}

void wind(int r, int c, int d)
{
    long long pile = morae[r][c], rest = pile;
    int side = (d + 1) % 4;
    morae[r][c] = 0;
    for (int i = 0; i < 9; i++)
    {
        long long tmp = lookup[pile < 4096 ? pile : 4095][spray[i][2]];
        int nr = r + spray[i][0] * di[d] + spray[i][1] * di[side];
        int nc = c + spray[i][0] * dj[d] + spray[i][1] * dj[side];
        drop(nr, nc, tmp);
        rest -= tmp;
    }
    drop(r + di[d], c + dj[d], rest);
}

int main(void)
{
    for (int v = 0; v < 4096; v++)
        for (int p = 1; p <= 10; p++)
            lookup[v][p] = v * p / 100;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            scanf("%d", &morae[i][j]);

    int r = n / 2, c = n / 2, d = 0, len = 1, walked = 0;
    while (r != 0 || c != 0)
    {
        r += di[d];
        c += dj[d];
        wind(r, c, d);
        if (++walked == len)
        {
            walked = 0;
            if (d % 2 == 1)
                len++;
            d = (d + 1) % 4;
        }
    }
    printf("%lld\n", res);
    return 0;
}
