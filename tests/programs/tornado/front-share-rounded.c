// Wrong: rounds the 5% share, and only that one, to the nearest.
#include <stdio.h>

#define PAD 4

/* The margin around the grid catches whatever blows off it. */
static long long field[499 + 2 * PAD][499 + 2 * PAD];
static int row, col;

static long long cut(long long heap, int pct)
{
    return heap * pct / 100;
}

static void advance(int vr, int vc)
{
    row += vr;
    col += vc;
    long long heap = field[row][col];
    long long p1 = cut(heap, 1), p2 = cut(heap, 2), p5 = (heap + 10) / 20;
    long long p7 = cut(heap, 7), p10 = cut(heap, 10);
    field[row][col] = 0;
    for (int s = -1; s <= 1; s += 2)
    {
        int wr = s * vc, wc = s * vr;
        field[row - vr + wr][col - vc + wc] += p1;
        field[row + wr][col + wc] += p7;
        field[row + 2 * wr][col + 2 * wc] += p2;
        field[row + vr + wr][col + vc + wc] += p10;
    }
    field[row + 2 * vr][col + 2 * vc] += p5;
    field[row + vr][col + vc] += heap - p5 - 2 * (p1 + p2 + p7 + p10);
}

static void leg(int vr, int vc, int moves)
{
    while (moves-- > 0)
        advance(vr, vc);
}

int main(void)
{
    int size;
    long long before = 0, after = 0;
    if (scanf("%d", &size) != 1)
        return 0;
    for (int i = PAD; i < PAD + size; i++)
    {
        for (int j = PAD; j < PAD + size; j++)
        {
            scanf("%lld", &field[i][j]);
            before += field[i][j];
        }
    }
    row = col = PAD + size / 2;
    for (int k = 1; k < size; k += 2)
    {
        leg(0, -1, k);
        leg(1, 0, k);
        leg(0, 1, k + 1);
        leg(-1, 0, k + 1);
    }
    leg(0, -1, size - 1);
    for (int i = PAD; i < PAD + size; i++)
        for (int j = PAD; j < PAD + size; j++)
            after += field[i][j];
    printf("%lld\n", before - after);
    return 0;
}
