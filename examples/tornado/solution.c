/* tornado (20057): follow the spiral, and scatter each pile that the tornado enters. */
#include <stdio.h>

enum { MAX_N = 499, WEST = 0, SHARES = 9 };

/* West, south, east, north: each heading is the one before it, turned left. */
static const int ROW_STEP[4] = {0, 1, 0, -1};
static const int COL_STEP[4] = {-1, 0, 1, 0};

/* Places are measured from the pile as the tornado sees them, so one table serves all four headings. */
static const struct share {
    int ahead, left, percent;
} SPRAY[SHARES] = {
    {2, 0, 5}, {1, 1, 10}, {1, -1, 10}, {0, 1, 7}, {0, -1, 7}, {0, 2, 2}, {0, -2, 2}, {-1, 1, 1}, {-1, -1, 1},
};

static int n;
static long long sand[MAX_N][MAX_N];

/* Adds sand to a cell, and returns how much of it fell outside the grid. */
static long long drop(int row, int col, long long amount)
{
    if (row < 0 || row >= n || col < 0 || col >= n)
        return amount;
    sand[row][col] += amount;
    return 0;
}

/* Empties a cell, and returns how much of its pile fell outside the grid. */
static long long scatter(int row, int col, int heading)
{
    int leftward = (heading + 1) % 4;
    long long pile = sand[row][col];
    long long rest = pile;
    long long lost = 0;

    sand[row][col] = 0;
    for (int i = 0; i < SHARES; i++) {
        struct share share = SPRAY[i];
        int to_row = row + share.ahead * ROW_STEP[heading] + share.left * ROW_STEP[leftward];
        int to_col = col + share.ahead * COL_STEP[heading] + share.left * COL_STEP[leftward];
        long long amount = pile * share.percent / 100;
        lost += drop(to_row, to_col, amount);
        rest -= amount;
    }
    /* Rounding down leaves more than 55%, and the cell ahead gets all of it. */
    return lost + drop(row + ROW_STEP[heading], col + COL_STEP[heading], rest);
}

/* The legs are 1, 1, 2, 2, 3, 3, ... long, and the corner (0, 0) cuts the last one short. */
static long long sand_lost(void)
{
    int row = n / 2;
    int col = n / 2;
    long long lost = 0;

    for (int leg = 0;; leg++) {
        int heading = (WEST + leg) % 4;
        for (int move = 0; move <= leg / 2; move++) {
            if (row == 0 && col == 0)
                return lost;
            row += ROW_STEP[heading];
            col += COL_STEP[heading];
            lost += scatter(row, col, heading);
        }
    }
}

int main(void)
{
    if (scanf("%d", &n) != 1)
        return 1;
    for (int row = 0; row < n; row++)
        for (int col = 0; col < n; col++)
            if (scanf("%lld", &sand[row][col]) != 1)
                return 1;
    printf("%lld\n", sand_lost());
    return 0;
}
