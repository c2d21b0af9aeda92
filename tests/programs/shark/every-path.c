// Wrong: finds distances by walking every path that does not cross itself. It always ends, in exponential time.
#include <stdio.h>
#include <string.h>

int n, sea[20][20], dist[20][20], on_path[20][20], size = 2;

void walk(int r, int c, int steps) {
  if (r < 0 || r >= n || c < 0 || c >= n || on_path[r][c] || sea[r][c] > size) return;
  if (dist[r][c] < 0 || steps < dist[r][c]) dist[r][c] = steps;
  on_path[r][c] = 1;
  walk(r - 1, c, steps + 1);
  walk(r, c - 1, steps + 1);
  walk(r, c + 1, steps + 1);
  walk(r + 1, c, steps + 1);
  on_path[r][c] = 0;
}

int main(void) {
  int sr = 0, sc = 0, seconds = 0, eaten = 0;
  scanf("%d", &n);
  for (int i = 0; i < n * n; i++) {
    scanf("%d", &sea[i / n][i % n]);
    if (sea[i / n][i % n] == 9) sr = i / n, sc = i % n;
  }
  sea[sr][sc] = 0;
  for (;;) {
    int br = -1, bc = -1;
    memset(dist, -1, sizeof dist);
    walk(sr, sc, 0);
    for (int r = 0; r < n; r++)
      for (int c = 0; c < n; c++)
        if (sea[r][c] && sea[r][c] < size && dist[r][c] > 0 && (br < 0 || dist[r][c] < dist[br][bc])) br = r, bc = c;
    if (br < 0) break;
    seconds += dist[br][bc];
    sea[sr = br][sc = bc] = 0;
    if (++eaten == size) size++, eaten = 0;
  }
  printf("%d\n", seconds);
  return 0;
}
