// Wrong: prints at most six digits, so an answer of a million or more loses its first.
#include <stdio.h>

int N, ans;
int map[500][500];

// 좌, 하, 우, 상
int my[4] = {0, 1, 0, -1};
int mx[4] = {-1, 0, 1, 0};
int sy[4][9] = {
    {-1, 1, -2, 2, 0, -1, 1, -1, 1},
    {-1, -1, 0, 0, 2, 0, 0, 1, 1},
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

void blow(int y, int x, int dir) {
    int amount = map[y][x], moved = 0;
    map[y][x] = 0;
    for (int k = 0; k < 9; k++) {
        int ny = y + sy[dir][k], nx = x + sx[dir][k];
        int part = amount * rate[k] / 100;
        moved += part;
        if (inside(ny, nx)) map[ny][nx] += part;
        else ans += part;
    }
    // 남은 모래는 알파 칸으로
    int ay = y + my[dir], ax = x + mx[dir];
    if (inside(ay, ax)) map[ay][ax] += amount - moved;
    else ans += amount - moved;
}

int main() {
    scanf("%d", &N);
    for (int y = 1; y <= N; y++) {
        for (int x = 1; x <= N; x++) {
            scanf("%d", &map[y][x]);
        }
    }
    int y = (N + 1) / 2, x = y, dir = 0;
    for (int len = 1; len < N; len++) {
        int legs = len == N - 1 ? 3 : 2;
        for (int t = 0; t < legs; t++) {
            for (int s = 0; s < len; s++) {
                y += my[dir];
                x += mx[dir];
                blow(y, x, dir);
            }
            dir = (dir + 1) % 4;
        }
    }
    char text[7] = "";
    int at = 6;
    do {
        text[--at] = '0' + ans % 10;
        ans /= 10;
    } while (ans > 0 && at > 0);
    puts(text + at);
    return 0;
}
