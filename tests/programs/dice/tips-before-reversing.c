// Wrong: at the edge, tips the die along the old heading.
#include <stdio.h>

enum { UP, RIGHT, DOWN, LEFT };

int N, M, K;
int board[22][22]; // 테두리는 0
int label[22][22];
int area[401];
int dy[4] = {-1, 0, 1, 0};
int dx[4] = {0, 1, 0, -1};

// 위, 북, 동, 서, 남, 아래
int dice[6] = {1, 2, 3, 4, 5, 6};
int from[4][6] = {
    {4, 0, 2, 3, 5, 1},
    {3, 1, 0, 5, 4, 2},
    {1, 5, 2, 3, 0, 4},
    {2, 1, 5, 0, 4, 3},
};

void paint(int y, int x, int id) {
    label[y][x] = id;
    area[id]++;
    for (int i = 0; i < 4; i++) {
        int ny = y + dy[i], nx = x + dx[i];
        if (!label[ny][nx] && board[ny][nx] == board[y][x]) paint(ny, nx, id);
    }
}

void tumble(int dir) {
    int old[6];
    for (int i = 0; i < 6; i++) old[i] = dice[i];
    for (int i = 0; i < 6; i++) dice[i] = old[from[dir][i]];
}

int main() {
    scanf("%d%d%d", &N, &M, &K);
    for (int y = 1; y <= N; y++) {
        for (int x = 1; x <= M; x++) scanf("%d", &board[y][x]);
    }
    // 영역 크기를 미리 구해 둔다
    int ids = 0;
    for (int y = 1; y <= N; y++) {
        for (int x = 1; x <= M; x++) {
            if (!label[y][x]) paint(y, x, ++ids);
        }
    }
    int y = 1, x = 1, dir = RIGHT, sum = 0;
    for (int turn = 0; turn < K; turn++) {
        tumble(dir);
        if (board[y + dy[dir]][x + dx[dir]] == 0) dir ^= 2;
        y += dy[dir];
        x += dx[dir];
        int A = dice[5], B = board[y][x];
        sum += B * area[label[y][x]];
        if (A > B) dir = (dir + 1) & 3;
        if (A < B) dir = (dir + 3) & 3;
    }
    printf("%d\n", sum);
    return 0;
}
