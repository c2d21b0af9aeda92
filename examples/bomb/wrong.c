/* bomb (20543), with one mistake that learners often make. Can you spot it? To get an input on which it fails:
 *
 *     gridstep check bomb examples/bomb/wrong.c
 */
#include <stdio.h>

enum { MAX_N = 2000 };

static int n, m;
static long long depth[MAX_N][MAX_N];
static long long bombs[MAX_N][MAX_N]; /* by the top-left corner of their square */

static long long at(long long grid[][MAX_N], int row, int col)
{
    return row < 0 || col < 0 ? 0 : grid[row][col];
}

/* Four neighbouring depths cancel every square but those that start here, M rows up, M columns left, or both. The
 * last three are known already. */
static long long bombs_starting_at(int row, int col)
{
    long long change =
        at(depth, row, col) - at(depth, row - 1, col) - at(depth, row, col - 1) + at(depth, row - 1, col - 1);
    return change + at(bombs, row - m, col) + at(bombs, row, col - m) - at(bombs, row - m, col - m);
}

int main(void)
{
    if (scanf("%d %d", &n, &m) != 2)
        return 1;
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < n; col++) {
            long long height;
            if (scanf("%lld", &height) != 1)
                return 1;
            depth[row][col] = -height;
            bombs[row][col] = bombs_starting_at(row, col);
        }
    }
    /* A bomb lies M / 2 below and to the right of its square's corner. */
    for (int row = 0; row < n; row++)
        for (int col = 0; col < n; col++)
            printf("%d%c", (int)at(bombs, row - m / 2, col - m / 2), col == n - 1 ? '\n' : ' ');
    return 0;
}
