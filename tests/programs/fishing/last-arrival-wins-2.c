// Wrong: keeps the largest size on a cell, but the speed and direction of the last to arrive.
#include <stdio.h>

int n, m, k;
int sz[100][100], sp[100][100], dr[100][100];
int nsz[100][100], nsp[100][100], ndr[100][100];

/* unfold the line into a ring of 2 * (len - 1) places */
int slide(int pos, int len, int s, int *forward) {
  int ring = 2 * (len - 1);
  int p = ((*forward ? pos : ring - pos) + s) % ring;
  *forward = p < len - 1;
  return *forward ? p : ring - p;
}

int main(void) {
  int i, j, t, res = 0;
  scanf("%d %d %d", &n, &m, &k);
  for (t = 0; t < k; t++) {
    scanf("%d %d", &i, &j);
    i--, j--;
    scanf("%d %d %d", &sp[i][j], &dr[i][j], &sz[i][j]);
  }
  for (t = 0; t < m; t++) {
    i = 0;
    while (i < n - 1 && sz[i][t] == 0) i++;
    res += sz[i][t];
    sz[i][t] = 0;
    for (i = 0; i < n; i++) {
      for (j = 0; j < m; j++) {
        if (sz[i][j] == 0) continue;
        int y = i, x = j, d = dr[i][j];
        int f = d == 2 || d == 3;
        if (d < 3) {
          y = slide(i, n, sp[i][j], &f);
          d = f ? 2 : 1;
        } else {
          x = slide(j, m, sp[i][j], &f);
          d = f ? 3 : 4;
        }
        if (nsz[y][x] < sz[i][j]) nsz[y][x] = sz[i][j];
        nsp[y][x] = sp[i][j];
        ndr[y][x] = d;
      }
    }
    for (i = 0; i < n; i++) {
      for (j = 0; j < m; j++) {
        sz[i][j] = nsz[i][j];
        sp[i][j] = nsp[i][j];
        dr[i][j] = ndr[i][j];
        nsz[i][j] = 0;
      }
    }
  }
  printf("%d\n", res);
  return 0;
}
