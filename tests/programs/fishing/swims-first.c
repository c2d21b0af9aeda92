// Wrong: lets the sharks swim before the first catch.
#include <stdio.h>

struct fish { int pos[2], axis, step, speed, size; } f[10000];
int len[2], count;

static void swim(void)
{
    struct fish *owner[101][101] = {{NULL}};
    for (struct fish *p = f; p < f + count; p++) {
        if (p->size == 0)
            continue;
        int a = p->axis;
        for (int i = p->speed % (2 * len[a] - 2); i > 0; i--) {
            int to = p->pos[a] + p->step;
            if (to == 0 || to > len[a])
                p->step *= -1;
            p->pos[a] += p->step;
        }
        struct fish **o = &owner[p->pos[0]][p->pos[1]];
        if (*o && (*o)->size > p->size) {
            p->size = 0;
        } else {
            if (*o)
                (*o)->size = 0;
            *o = p;
        }
    }
}

static int hook(int col)
{
    struct fish *top = NULL;
    for (struct fish *p = f; p < f + count; p++)
        if (p->size && p->pos[1] == col && (!top || p->pos[0] < top->pos[0]))
            top = p;
    if (!top)
        return 0;
    int size = top->size;
    top->size = 0;
    return size;
}

int main(void)
{
    scanf("%d %d %d", &len[0], &len[1], &count);
    for (int i = 0; i < count; i++) {
        int d;
        scanf("%d %d %d %d %d", &f[i].pos[0], &f[i].pos[1], &f[i].speed, &d, &f[i].size);
        f[i].axis = d > 2;
        f[i].step = (d == 1 || d == 4) ? -1 : 1;
    }
    long long sum = 0;
    for (int col = 1; col <= len[1]; col++) {
        swim();
        sum += hook(col);
    }
    printf("%lld\n", sum);
    return 0;
}
