// Wrong: uses the south roll for north.
#include <stdio.h>
#include <string.h>

int n, m, k;
int map[20][20], visited[20][20];
/* east, south, west, north */
int dr[4] = {0, 1, 0, -1};
int dc[4] = {1, 0, -1, 0};
int top = 1, bottom = 6, east = 3, west = 4, south = 5, north = 2;

void roll(int d) {
  int t = top;
  if (d == 0) {
    top = west, west = bottom, bottom = east, east = t;
  } else if (d == 1 || d == 3) {
    top = north, north = bottom, bottom = south, south = t;
  } else {
    top = east, east = bottom, bottom = west, west = t;
  }
}

int on_map(int r, int c) {
  return r >= 0 && r < n && c >= 0 && c < m;
}

int fill(int r, int c, int number) {
  if (!on_map(r, c) || visited[r][c] || map[r][c] != number)
    return 0;
  visited[r][c] = 1;
  int count = 1;
  for (int d = 0; d < 4; d++)
    count += fill(r + dr[d], c + dc[d], number);
  return count;
}

int main(void) {
  scanf("%d %d %d", &n, &m, &k);
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++)
      scanf("%d", &map[i][j]);

  int r = 0, c = 0, d = 0, score = 0;
  while (k--) {
    if (!on_map(r + dr[d], c + dc[d]))
      d = (d + 2) % 4;
    roll(d);
    r += dr[d];
    c += dc[d];
    memset(visited, 0, sizeof visited);
    score += map[r][c] * fill(r, c, map[r][c]);
    if (bottom > map[r][c])
      d = (d + 1) % 4;
    else if (bottom < map[r][c])
      d = (d + 3) % 4;
  }
  printf("%d\n", score);
  return 0;
}
