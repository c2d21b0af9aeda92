// Wrong: can swim off the right edge into the start of the next row.
#include <stdio.h>

static int width, cells, tank[400];
static int body = 2;

/* Spreads one ring at a time; the lowest cell number is the topmost, leftmost fish. */
static int nearest(int start, int *cost)
{
    int ring[400], fresh[400], mark[400] = {0};
    int count = 1;
    ring[0] = start;
    mark[start] = 1;
    for (int steps = 1; count > 0; steps++)
    {
        int added = 0, target = -1;
        for (int i = 0; i < count; i++)
        {
            int p = ring[i], around[4], ways = 0;
            if (p >= width) around[ways++] = p - width;
            if (p + width < cells) around[ways++] = p + width;
            if (p % width > 0) around[ways++] = p - 1;
            if (p + 1 < cells) around[ways++] = p + 1;
            while (ways--)
            {
                int q = around[ways];
                if (mark[q] || tank[q] > body)
                    continue;
                mark[q] = 1;
                fresh[added++] = q;
                if (tank[q] && tank[q] < body && (target < 0 || q < target))
                    target = q;
            }
        }
        if (target >= 0)
        {
            *cost = steps;
            return target;
        }
        for (count = 0; count < added; count++)
            ring[count] = fresh[count];
    }
    return -1;
}

int main(void)
{
    int pos = 0, elapsed = 0, hunger = 2, cost = 0;
    scanf("%d", &width);
    cells = width * width;
    for (int p = 0; p < cells; p++)
    {
        scanf("%d", tank + p);
        if (tank[p] == 9)
            pos = p;
    }
    tank[pos] = 0;
    while ((pos = nearest(pos, &cost)) >= 0)
    {
        elapsed += cost;
        tank[pos] = 0;
        if (--hunger == 0)
            hunger = ++body;
    }
    printf("%d\n", elapsed);
    return 0;
}
