// Wrong: prints the answer for ever.
#include <stdio.h>
#include <string.h>

int n, m, k;
int jido[20][20], visited[20][20];
/* east, south, west, north */
int dr[4] = {0, 1, 0, -1};
int dc[4] = {1, 0, -1, 0};
int top = 1, bottom = 6, east = 3, west = 4, south = 5, north = 2;

void move_dice(int d) {
  int t = top;
  if (d == 0) {
    top = west, west = bottom, bottom = east, east = t;
  } else if (d == 1) {
    top = north, north = bottom, bottom = south, south = t;
  } else if (d == 2) {
    top = east, east = bottom, bottom = west, west = t;
  } else {
    top = south, south = bottom, bottom = north, north = t;
  }
}

int on_map(int r, int c) {
  return r >= 0 && r < n && c >= 0 && c < m;
}

int count_same(int r, int c, int number) {
  if (!on_map(r, c) || visited[r][c] || jido[r][c] != number)
    return 0;
  visited[r][c] = 1;
  int count = 1;
  for (int d = 0; d < 4; d++)
    count += count_same(r + dr[d], c + dc[d], number);
  return count;
}

int main(void) {
  scanf("%d %d %d", &n, &m, &k);
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++)
      scanf("%d", &jido[i][j]);

  int r = 0, c = 0, d = 0, jumsu = 0;
  while (k--) {
    if (!on_map(r + dr[d], c + dc[d]))
      d = (d + 2) % 4;
    move_dice(d);
    r += dr[d];
    c += dc[d];
    memset(visited, 0, sizeof visited);
    jumsu += jido[r][c] * count_same(r, c, jido[r][c]);
    if (bottom > jido[r][c])
      d = (d + 1) % 4;
    else if (bottom < jido[r][c])
      d = (d + 3) % 4;
  }
  for (;;)
    printf("%d\n", jumsu);
  return 0;
}
