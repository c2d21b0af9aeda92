// Wrong: its row counter wraps round after 10, so it never ends from N = 11 on.
#include <stdio.h>
#include <string.h>

int n, sea[20][20], dist[20][20], sr, sc, size = 2;
const int dr[4] = {-1, 0, 0, 1}, dc[4] = {0, -1, 1, 0};

void bfs(void) {
  int queue[400], head = 0, tail = 0;
  memset(dist, -1, sizeof dist);
  dist[sr][sc] = 0;
  queue[tail++] = sr * n + sc;
  while (head < tail) {
    int r = queue[head] / n, c = queue[head++] % n;
    for (int d = 0; d < 4; d++) {
      int nr = r + dr[d], nc = c + dc[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= n || dist[nr][nc] >= 0 || sea[nr][nc] > size) continue;
      dist[nr][nc] = dist[r][c] + 1;
      queue[tail++] = nr * n + nc;
    }
  }
}

int main(void) {
  int seconds = 0, eaten = 0;
  scanf("%d", &n);
  for (int i = 0; i < n * n; i++) {
    scanf("%d", &sea[i / n][i % n]);
    if (sea[i / n][i % n] == 9) sr = i / n, sc = i % n;
  }
  sea[sr][sc] = 0;
  for (;;) {
    int br = -1, bc = -1;
    bfs();
    for (volatile int r = 0; r != n; r = r % 10 + 1)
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
