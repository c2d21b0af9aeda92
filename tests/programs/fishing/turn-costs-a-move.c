// Wrong: turning at a wall uses up one of the moves.
#include <stdio.h>
#include <string.h>

struct S { int speed, way, size; } now[101][101], after[101][101];
int wy[] = {0, -1, 1, 0, 0}, wx[] = {0, 0, 0, 1, -1};

int main(void) {
    int H, W, N, sum = 0;
    scanf("%d %d %d", &H, &W, &N);
    for (; N > 0; N--) {
        int y, x;
        scanf("%d %d", &y, &x);
        struct S *s = &now[y][x];
        scanf("%d %d %d", &s->speed, &s->way, &s->size);
        s->speed %= 2 * ((s->way > 2 ? W : H) - 1);
    }
    for (int man = 1; man <= W; man++) {
        int depth = 1;
        while (depth <= H && !now[depth][man].size) depth++;
        if (depth <= H) {
            sum += now[depth][man].size;
            now[depth][man].size = 0;
        }
        memset(after, 0, sizeof after);
        for (int x0 = 1; x0 <= W; x0++) {
            for (int y0 = 1; y0 <= H; y0++) {
                struct S s = now[y0][x0];
                if (!s.size) continue;
                int y = y0, x = x0;
                for (int i = 0; i < s.speed; i++) {
                    int ny = y + wy[s.way], nx = x + wx[s.way];
                    if (ny < 1 || ny > H || nx < 1 || nx > W) {
                        s.way += s.way & 1 ? 1 : -1;
                        continue;
                    }
                    y = ny;
                    x = nx;
                }
                if (s.size > after[y][x].size) after[y][x] = s;
            }
        }
        memcpy(now, after, sizeof now);
    }
    printf("%d\n", sum);
}
