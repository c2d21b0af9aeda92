// Wrong: leaves a pile of 1 where it lies, as too small to scatter.
#include <stdio.h>

#define PAD 4

/* The margin around the grid catches whatever blows off it. */
static long long g[499 + 2 * PAD][499 + 2 * PAD];
static int row, col;

static long long percent(long long s0, int pct) {
    return s0 * pct / 100;
}

static void go(int vr, int vc) {
    row += vr;
    col += vc;
    long long s0 = g[row][col];
    if (s0 <= 1)
        return;
    long long p1 = percent(s0, 1), p2 = percent(s0, 2), p5 = percent(s0, 5);
    long long p7 = percent(s0, 7), p10 = percent(s0, 10);
    g[row][col] = 0;
    for (int s = -1; s <= 1; s += 2) {
        int wr = s * vc, wc = s * vr;
        g[row - vr + wr][col - vc + wc] += p1;
        g[row + wr][col + wc] += p7;
        g[row + 2 * wr][col + 2 * wc] += p2;
        g[row + vr + wr][col + vc + wc] += p10;
    }
    g[row + 2 * vr][col + 2 * vc] += p5;
    g[row + vr][col + vc] += s0 - p5 - 2 * (p1 + p2 + p7 + p10);
}

static void walk(int vr, int vc, int moves) {
    while (moves-- > 0)
        go(vr, vc);
}

int main(void) {
    int size;
    long long before = 0, after = 0;
    if (scanf("%d", &size) != 1)
        return 0;
    for (int i = PAD; i < PAD + size; i++) {
        for (int j = PAD; j < PAD + size; j++) {
            scanf("%lld", &g[i][j]);
            before += g[i][j];
        }
    }
    row = col = PAD + size / 2;
    for (int k = 1; k < size; k += 2) {
        walk(0, -1, k);
        walk(1, 0, k);
        walk(0, 1, k + 1);
        walk(-1, 0, k + 1);
    }
    walk(0, -1, size - 1);
    for (int i = PAD; i < PAD + size; i++)
        for (int j = PAD; j < PAD + size; j++)
            after += g[i][j];
    printf("%lld\n", before - after);
    return 0;
}
