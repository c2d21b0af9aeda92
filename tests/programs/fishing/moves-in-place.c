// Wrong: moves the sharks on one board, so a shark fights one that has not moved yet.
#include <stdio.h>

typedef struct { int s, d, z, turn; } Shark;
Shark map[102][102];
int R, C, M;
int dr[5] = {0, -1, 1, 0, 0};
int dc[5] = {0, 0, 0, 1, -1};

void move(int r, int c, int turn) {
    Shark me = map[r][c];
    map[r][c].z = 0;
    for (int k = 0; k < me.s; k++) {
        int nr = r + dr[me.d], nc = c + dc[me.d];
        if (nr < 1 || nr > R || nc < 1 || nc > C)
            me.d = me.d % 2 ? me.d + 1 : me.d - 1;
        r += dr[me.d];
        c += dc[me.d];
    }
    me.turn = turn; // 이번 턴에 이미 움직였다
    if (map[r][c].z < me.z) map[r][c] = me;
}

int main() {
    scanf("%d %d %d", &R, &C, &M);
    while (M--) {
        int r, c, s, d, z;
        scanf("%d %d %d %d %d", &r, &c, &s, &d, &z);
        if (d <= 2) s %= (R - 1) * 2;
        else s %= (C - 1) * 2;
        map[r][c] = (Shark){s, d, z, 0};
    }
    int ans = 0;
    for (int t = 1; t <= C; t++) {
        for (int i = 1; i <= R; i++) {
            if (map[i][t].z) {
                ans += map[i][t].z;
                map[i][t].z = 0;
                break;
            }
        }
        for (int i = 1; i <= R; i++)
            for (int j = 1; j <= C; j++)
                if (map[i][j].z && map[i][j].turn < t) move(i, j, t);
    }
    printf("%d\n", ans);
    return 0;
}
