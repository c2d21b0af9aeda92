// Wrong: the angler walks R columns where there are C.
#include <stdio.h>

int row[10000], col[10000], vel[10000], vertical[10000], big[10000];
int best[101][101];

int main()
{
    int r, c, m, i, d, out = 0;
    scanf("%d %d %d", &r, &c, &m);
    for (i = 0; i < m; i++) {
        scanf("%d %d %d %d %d", &row[i], &col[i], &vel[i], &d, &big[i]);
        vertical[i] = d < 3;
        vel[i] %= vertical[i] ? 2 * r - 2 : 2 * c - 2;
        if (d == 1 || d == 4) vel[i] = -vel[i];
    }
    for (int time = 1; time <= r; time++) {
        int near = r + 1, id = -1;
        for (i = 0; i < m; i++)
            if (big[i] && col[i] == time && row[i] < near) near = row[i], id = i;
        if (id != -1) out += big[id], big[id] = 0;

        for (i = 0; i < m; i++) {
            int limit = vertical[i] ? r : c;
            int p = (vertical[i] ? row[i] : col[i]) + vel[i];
            while (p > limit || p < 1) {
                if (p > limit) p = limit * 2 - p;
                else p = 2 - p;
                vel[i] = -vel[i];
            }
            if (vertical[i]) row[i] = p;
            else col[i] = p;
            best[row[i]][col[i]] = 0;
        }
        for (i = 0; i < m; i++)
            if (best[row[i]][col[i]] < big[i]) best[row[i]][col[i]] = big[i];
        for (i = 0; i < m; i++)
            if (best[row[i]][col[i]] != big[i]) big[i] = 0;
    }
    printf("%d\n", out);
    return 0;
}
