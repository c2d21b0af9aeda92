// Wrong: a depth-first search that prints the first win it finds, which need not be the shortest.
#include <stdio.h>

char maze[11][11];
int vy[4] = {-1, 1, 0, 0}, vx[4] = {0, 0, -1, 1};

int find(int ry, int rx, int by, int bx, int count) {
  if (count > 10) return -1;
  for (int i = 0; i < 4; i++) {
    int r = 0, b = 0;
    while (maze[ry + vy[i] * r][rx + vx[i] * r] != 'O' && maze[ry + vy[i] * (r + 1)][rx + vx[i] * (r + 1)] != '#') r++;
    while (maze[by + vy[i] * b][bx + vx[i] * b] != 'O' && maze[by + vy[i] * (b + 1)][bx + vx[i] * (b + 1)] != '#') b++;
    if (maze[by + vy[i] * b][bx + vx[i] * b] == 'O') continue;
    if (maze[ry + vy[i] * r][rx + vx[i] * r] == 'O') return count;
    if (ry + vy[i] * r == by + vy[i] * b && rx + vx[i] * r == bx + vx[i] * b) {
      if (r > b) r--;
      else b--;
    }
    if (r == 0 && b == 0) continue;
    int got = find(ry + vy[i] * r, rx + vx[i] * r, by + vy[i] * b, bx + vx[i] * b, count + 1);
    if (got != -1) return got;
  }
  return -1;
}

int main(void) {
  int n, m, ry = 0, rx = 0, by = 0, bx = 0;
  scanf("%d %d", &n, &m);
  for (int y = 0; y < n; y++)
    for (int x = 0; x < m; x++) {
      scanf(" %c", &maze[y][x]);
      if (maze[y][x] == 'R') ry = y, rx = x;
      if (maze[y][x] == 'B') by = y, bx = x;
    }
  printf("%d\n", find(ry, rx, by, bx, 1));
  return 0;
}
