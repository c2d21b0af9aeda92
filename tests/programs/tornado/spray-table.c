// Wrong: heading south, one 1% share lands ahead of y instead of behind it.
#include <stdio.h>

int N, ans;
int ground[500][500];

// 좌, 하, 우, 상
int my[4] = {0, 1, 0, -1};
int mx[4] = {-1, 0, 1, 0};
int sy[4][9] = {
    {-1, 1, -2, 2, 0, -1, 1, -1, 1},
    {-1, 1, 0, 0, 2, 0, 0, 1, 1},
    {-1, 1, -2, 2, 0, -1, 1, -1, 1},
    {1, 1, 0, 0, -2, 0, 0, -1, -1},
};
int sx[4][9] = {
    {1, 1, 0, 0, -2, 0, 0, -1, -1},
    {-1, 1, -2, 2, 0, -1, 1, -1, 1},
    {-1, -1, 0, 0, 2, 0, 0, 1, 1},
    {-1, 1, -2, 2, 0, -1, 1, -1, 1},
};
int rate[9] = {1, 1, 2, 2, 5, 7, 7, 10, 10};

int inside(int y, int x) {
    return 1 <= y && y <= N && 1 <= x && x <= N;
}

void move_sand(int y, int x, int dir) {
    int amount = ground[y][x], used = 0;
    ground[y][x] = 0;
    for (int k = 0; k < 9; k++) {
        int ny = y + sy[dir][k], nx = x + sx[dir][k];
        int piece = amount * rate[k] / 100;
        used += piece;
        if (inside(ny, nx)) ground[ny][nx] += piece;
        else ans += piece;
    }
    // 남은 모래는 알파 칸으로
    int ay = y + my[dir], ax = x + mx[dir];
    if (inside(ay, ax)) ground[ay][ax] += amount - used;
    else ans += amount - used;
}

int main() {
    scanf("%d", &N);
    for (int y = 1; y <= N; y++) {
        for (int x = 1; x <= N; x++) {
            scanf("%d", &ground[y][x]);
        }
    }
    int y = (N + 1) / 2, x = y, dir = 0;
    for (int len = 1; len < N; len++) {
        int legs = len == N - 1 ? 3 : 2;
        for (int t = 0; t < legs; t++) {
            for (int s = 0; s < len; s++) {
                y += my[dir];
                x += mx[dir];
                move_sand(y, x, dir);
            }
            dir = (dir + 1) % 4;
        }
    }
    printf("%d\n", ans);
    return 0;
}
