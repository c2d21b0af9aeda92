// Wrong: still tilts a state that has used 10 tilts, so it accepts a win in 11.
#include <stdio.h>

typedef struct { int rx, ry, bx, by, cnt; } Node;
char map[11][12];
int visit[11][11][11][11];
Node q[10000];
int dx[4] = {0, 0, 1, -1}, dy[4] = {1, -1, 0, 0};

int roll(int *x, int *y, int d) {
    int moved = 0;
    while (map[*x + dx[d]][*y + dy[d]] != '#' && map[*x][*y] != 'O') {
        *x += dx[d];
        *y += dy[d];
        moved++;
    }
    return moved;
}

int main() {
    int n, m, front = 0, rear = 1;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) {
        scanf("%s", map[i]);
        for (int j = 0; j < m; j++) {
            if (map[i][j] == 'R') q[0].rx = i, q[0].ry = j;
            if (map[i][j] == 'B') q[0].bx = i, q[0].by = j;
        }
    }
    visit[q[0].rx][q[0].ry][q[0].bx][q[0].by] = 1;
    while (front < rear) {
        Node cur = q[front++];
        if (cur.cnt > 10) break;
        for (int d = 0; d < 4; d++) {
            Node t = cur;
            int a = roll(&t.rx, &t.ry, d), b = roll(&t.bx, &t.by, d);
            t.cnt++;
            if (map[t.bx][t.by] == 'O') continue;
            if (map[t.rx][t.ry] == 'O') {
                printf("%d\n", t.cnt);
                return 0;
            }
            if (t.rx == t.bx && t.ry == t.by) {
                if (a > b) t.rx -= dx[d], t.ry -= dy[d];
                else t.bx -= dx[d], t.by -= dy[d];
            }
            if (!visit[t.rx][t.ry][t.bx][t.by]) {
                visit[t.rx][t.ry][t.bx][t.by] = 1;
                q[rear++] = t;
            }
        }
    }
    printf("-1\n");
    return 0;
}
