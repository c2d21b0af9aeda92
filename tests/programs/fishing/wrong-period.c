// Wrong: reduces the speed by R or C, not by a trip there and back.
#include <stdio.h>
#include <string.h>

int a[101][101][3], b[101][101][3]; // 속력, 방향, 크기

int main() {
  int R, C, M, total = 0;
  scanf("%d %d %d", &R, &C, &M);
  for (int i = 0; i < M; i++) {
    int r, c;
    scanf("%d %d", &r, &c);
    scanf("%d %d %d", &a[r][c][0], &a[r][c][1], &a[r][c][2]);
  }
  for (int king = 1; king <= C; king++) {
    for (int r = 1; r <= R; r++)
      if (a[r][king][2] > 0) {
        total += a[r][king][2];
        a[r][king][2] = 0;
        break;
      }
    memset(b, 0, sizeof(b));
    for (int i = 1; i <= R; i++)
      for (int j = 1; j <= C; j++) {
        if (a[i][j][2] == 0) continue;
        int r = i, c = j, d = a[i][j][1];
        int n = d <= 2 ? a[i][j][0] % R : a[i][j][0] % C;
        while (n--) {
          if (d == 1 && r == 1) d = 2;
          else if (d == 2 && r == R) d = 1;
          else if (d == 3 && c == C) d = 4;
          else if (d == 4 && c == 1) d = 3;
          switch (d) {
          case 1: r--; break;
          case 2: r++; break;
          case 3: c++; break;
          case 4: c--; break;
          }
        }
        if (b[r][c][2] < a[i][j][2]) {
          b[r][c][0] = a[i][j][0];
          b[r][c][1] = d;
          b[r][c][2] = a[i][j][2];
        }
      }
    memcpy(a, b, sizeof(a));
  }
  printf("%d", total);
}
