// Wrong: declares a win the moment red drops, while blue is still rolling.
#include <stdio.h>
#include <stdlib.h>

int N, M;
char board[12][12];
int dist[12][12][12][12];
int queue[5000][4], head, tail;
const int DY[] = {-1, 0, 1, 0}, DX[] = {0, 1, 0, -1};

void push(int ry, int rx, int by, int bx, int d) {
  if (dist[ry][rx][by][bx]) return;
  dist[ry][rx][by][bx] = d;
  queue[tail][0] = ry, queue[tail][1] = rx, queue[tail][2] = by, queue[tail][3] = bx;
  tail++;
}

int main(void) {
  int s[4] = {0};
  scanf("%d %d", &N, &M);
  for (int y = 1; y <= N; y++) {
    scanf("%s", board[y] + 1);
    for (int x = 1; x <= M; x++) {
      if (board[y][x] == 'R') s[0] = y, s[1] = x;
      else if (board[y][x] == 'B') s[2] = y, s[3] = x;
    }
  }
  push(s[0], s[1], s[2], s[3], 1);
  for (; head < tail; head++) {
    int *c = queue[head], d = dist[c[0]][c[1]][c[2]][c[3]];
    if (d > 10) break;
    for (int k = 0; k < 4; k++) {
      int ry = c[0], rx = c[1], by = c[2], bx = c[3], moved = 1, lost = 0;
      // 두 구슬을 한 칸씩 번갈아 움직인다
      while (moved && !lost) {
        moved = 0;
        int y = ry + DY[k], x = rx + DX[k];
        if (board[y][x] == 'O') {
          printf("%d\n", d);
          exit(0);
        }
        if (board[y][x] != '#' && !(y == by && x == bx)) ry = y, rx = x, moved = 1;
        y = by + DY[k], x = bx + DX[k];
        if (board[y][x] == 'O') lost = 1;
        else if (board[y][x] != '#' && !(y == ry && x == rx)) by = y, bx = x, moved = 1;
      }
      if (!lost) push(ry, rx, by, bx, d + 1);
    }
  }
  puts("-1");
  return 0;
}
