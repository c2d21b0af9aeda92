// Wrong: takes a trip there and back for 2R or 2C moves.
#include <stdio.h>
#include <stdlib.h>

struct shark {
    int r, c, vr, vc, s, z;
} list[10000];
int taken[101][101];

int bigger_first(const void *p, const void *q)
{
    return ((const struct shark *)q)->z - ((const struct shark *)p)->z;
}

int main(void)
{
    int R, C, n, answer = 0;
    scanf("%d %d %d", &R, &C, &n);
    for (int i = 0; i < n; i++) {
        struct shark *k = &list[i];
        int d;
        scanf("%d %d %d %d %d", &k->r, &k->c, &k->s, &d, &k->z);
        k->vr = (d == 2) - (d == 1);
        k->vc = (d == 3) - (d == 4);
        k->s %= k->vr ? 2 * R : 2 * C;
    }
    qsort(list, n, sizeof list[0], bigger_first);

    for (int t = 1; t <= C; t++) {
        int pick = -1, kept = 0;
        for (int i = 0; i < n; i++)
            if (list[i].c == t && (pick < 0 || list[i].r < list[pick].r))
                pick = i;
        if (pick >= 0)
            answer += list[pick].z;
        for (int i = 0; i < n; i++) {
            if (i == pick)
                continue;
            struct shark k = list[i];
            k.r += k.vr * k.s;
            k.c += k.vc * k.s;
            while (k.r < 1 || k.r > R) {
                k.r = k.r < 1 ? 2 - k.r : 2 * R - k.r;
                k.vr = -k.vr;
            }
            while (k.c < 1 || k.c > C) {
                k.c = k.c < 1 ? 2 - k.c : 2 * C - k.c;
                k.vc = -k.vc;
            }
            if (taken[k.r][k.c] != t) {
                taken[k.r][k.c] = t;
                list[kept++] = k;
            }
        }
        n = kept;
    }
    printf("%d\n", answer);
    return 0;
}
