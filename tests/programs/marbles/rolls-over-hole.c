// Wrong: looks for the hole only where a marble stops.
#include <stdio.h>

int n, m;
char mp[10][11];
int depth[10000], q[10000];

int main() {
    int dx[] = {-1, 0, 1, 0}, dy[] = {0, -1, 0, 1};
    int start = 0, lo = 0, hi = 0, ans = -1;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) {
        scanf("%s", mp[i]);
        for (int j = 0; j < m; j++) {
            if (mp[i][j] == 'R') start += i * 1000 + j * 100;
            if (mp[i][j] == 'B') start += i * 10 + j;
        }
    }
    q[hi++] = start;
    depth[start] = 1;
    while (lo < hi && ans < 0) {
        int code = q[lo++];
        if (depth[code] == 11) break;
        for (int k = 0; k < 4; k++) {
            int rx = code / 1000, ry = code / 100 % 10, bx = code / 10 % 10, by = code % 10;
            int rlen = 0, blen = 0;
            for (; mp[rx + dx[k]][ry + dy[k]] != '#'; rlen++) rx += dx[k], ry += dy[k];
            for (; mp[bx + dx[k]][by + dy[k]] != '#'; blen++) bx += dx[k], by += dy[k];
            if (mp[bx][by] == 'O') continue;
            if (mp[rx][ry] == 'O') {
                ans = depth[code];
                break;
            }
            if (rx == bx && ry == by) {
                if (rlen < blen) bx -= dx[k], by -= dy[k];
                else rx -= dx[k], ry -= dy[k];
            }
            int to = rx * 1000 + ry * 100 + bx * 10 + by;
            if (depth[to] == 0) {
                depth[to] = depth[code] + 1;
                q[hi++] = to;
            }
        }
    }
    printf("%d\n", ans);
}
