// Wrong: has no limit on the number of tilts.
#include <stdio.h>
#include <string.h>

enum { W = 16 };
char cell[W * W];
int cost[W * W][W * W];
int reds[5000], blues[5000];

static int travel(int from, int by)
{
    while (cell[from] != 'O' && cell[from + by] != '#')
        from += by;
    return from;
}

int main(void)
{
    static const int by[] = {W, -W, 1, -1};
    int rows, cols, size = 1;

    scanf("%d %d", &rows, &cols);
    for (int i = 0; i < rows; i++)
        scanf("%s", cell + i * W);
    reds[0] = (char *)memchr(cell, 'R', sizeof cell) - cell;
    blues[0] = (char *)memchr(cell, 'B', sizeof cell) - cell;
    memset(cost, -1, sizeof cost);
    cost[reds[0]][blues[0]] = 0;
    for (int i = 0; i < size; i++) {
        int next = cost[reds[i]][blues[i]] + 1;
        for (int k = 0; k < 4; k++) {
            int r = travel(reds[i], by[k]), b = travel(blues[i], by[k]);
            if (cell[b] == 'O')
                continue;
            if (cell[r] == 'O') {
                printf("%d\n", next);
                return 0;
            }
            if (r == b) {
                if ((reds[i] < blues[i]) == (by[k] > 0))
                    r -= by[k];
                else
                    b -= by[k];
            }
            if (cost[r][b] < 0) {
                cost[r][b] = next;
                reds[size] = r;
                blues[size++] = b;
            }
        }
    }
    printf("-1\n");
    return 0;
}
