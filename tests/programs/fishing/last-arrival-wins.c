// Wrong: the shark written last stays on a cell, whatever its size.
#include <stdio.h>
#include <string.h>

typedef struct {
    int r, c, s, d, z;
    int alive;
} SHARK;

SHARK shark[10005];
int board[105][105];
int R, C, M, ans;

void fishing(int c) {
    for (int r = 1; r <= R; r++) {
        int id = board[r][c];
        if (id != 0) {
            ans += shark[id].z;
            shark[id].alive = 0;
            return;
        }
    }
}

void go(SHARK *p) {
    int cnt = p->s % (p->d <= 2 ? 2 * R - 2 : 2 * C - 2);
    while (cnt > 0) {
        if (p->d == 1) { if (p->r == 1) p->d = 2; else p->r--, cnt--; }
        else if (p->d == 2) { if (p->r == R) p->d = 1; else p->r++, cnt--; }
        else if (p->d == 3) { if (p->c == C) p->d = 4; else p->c++, cnt--; }
        else { if (p->c == 1) p->d = 3; else p->c--, cnt--; }
    }
}

void place(void) {
    memset(board, 0, sizeof board);
    for (int i = 1; i <= M; i++) {
        if (!shark[i].alive) continue;
        int *cell = &board[shark[i].r][shark[i].c];
        if (*cell) shark[*cell].alive = 0; // 잡아먹힌다
        *cell = i;
    }
}

int main(void) {
    scanf("%d %d %d", &R, &C, &M);
    for (int i = 1; i <= M; i++) {
        scanf("%d %d %d %d %d", &shark[i].r, &shark[i].c, &shark[i].s, &shark[i].d, &shark[i].z);
        shark[i].alive = 1;
    }
    for (int c = 1; c <= C; c++) {
        place();
        fishing(c);
        for (int i = 1; i <= M; i++)
            if (shark[i].alive) go(&shark[i]);
    }
    printf("%d\n", ans);
    return 0;
}
