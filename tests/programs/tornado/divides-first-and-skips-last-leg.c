// Wrong twice: divides by 100 first, and stops in the top-right corner.
#include <stdio.h>

int N, result;
int arr[500][500];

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
int per[9] = {1, 1, 2, 2, 5, 7, 7, 10, 10};

int isIn(int y, int x) {
    return 1 <= y && y <= N && 1 <= x && x <= N;
}

void tornado(int y, int x, int dir) {
    int total = arr[y][x], moved = 0;
    arr[y][x] = 0;
    for (int k = 0; k < 9; k++) {
        int ny = y + sy[dir][k], nx = x + sx[dir][k];
        int part = total / 100 * per[k];
        moved += part;
        if (isIn(ny, nx)) arr[ny][nx] += part;
        else result += part;
    }
    // 남은 모래는 알파 칸으로
    int ay = y + my[dir], ax = x + mx[dir];
    if (isIn(ay, ax)) arr[ay][ax] += total - moved;
    else result += total - moved;
}

int main() {
    scanf("%d", &N);
    for (int y = 1; y <= N; y++) {
        for (int x = 1; x <= N; x++) {
            scanf("%d", &arr[y][x]);
        }
    }
    int y = (N + 1) / 2, x = y, dir = 0;
    for (int len = 1; len < N; len++) {
        for (int t = 0; t < 2; t++) {
            for (int s = 0; s < len; s++) {
                y += my[dir];
                x += mx[dir];
                tornado(y, x, dir);
            }
            dir = (dir + 1) % 4;
        }
    }
    printf("%d\n", result);
    return 0;
}
