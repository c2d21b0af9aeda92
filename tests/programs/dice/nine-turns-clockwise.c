// Wrong: turns the wrong way on a cell that holds 9, and only there.
#include <stdio.h>

enum { UP, RIGHT, DOWN, LEFT };

int N, M, K;
int MAP[22][22]; // 테두리는 0
int grp[22][22];
int grpSize[401];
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

void dfs(int y, int x, int id) {
  grp[y][x] = id;
  grpSize[id]++;
  for (int i = 0; i < 4; i++) {
    int ny = y + dy[i], nx = x + dx[i];
    if (!grp[ny][nx] && MAP[ny][nx] == MAP[y][x]) dfs(ny, nx, id);
  }
}

void rollDice(int dir) {
  int old[6];
  for (int i = 0; i < 6; i++) old[i] = dice[i];
  for (int i = 0; i < 6; i++) dice[i] = old[from[dir][i]];
}

int main() {
  scanf("%d%d%d", &N, &M, &K);
  for (int y = 1; y <= N; y++) {
    for (int x = 1; x <= M; x++) scanf("%d", &MAP[y][x]);
  }
  // 영역 크기를 미리 구해 둔다
  int ids = 0;
  for (int y = 1; y <= N; y++) {
    for (int x = 1; x <= M; x++) {
      if (!grp[y][x]) dfs(y, x, ++ids);
    }
  }
  int y = 1, x = 1, dir = RIGHT, answer = 0;
  for (int turn = 0; turn < K; turn++) {
    if (MAP[y + dy[dir]][x + dx[dir]] == 0) dir ^= 2;
    rollDice(dir);
    y += dy[dir];
    x += dx[dir];
    int A = dice[5], B = MAP[y][x];
    answer += B * grpSize[grp[y][x]];
    if (A > B % 9) dir = (dir + 1) & 3;
    if (A < B % 9) dir = (dir + 3) & 3;
  }
  printf("%d\n", answer);
  return 0;
}
