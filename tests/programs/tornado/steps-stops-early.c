// Wrong: stops on (0, 1), one move early. Prints steps from 0.
#include <stdio.h>

int n;
int board[499][499];
long long out_sand;

/* west, south, east, north */
const int dr[4] = {0, 1, 0, -1};
const int dc[4] = {-1, 0, 1, 0};
/* cells ahead, cells to the side, percent */
const int table[9][3] = {
  {2, 0, 5}, {1, 1, 10}, {1, -1, 10}, {0, 1, 7}, {0, -1, 7},
  {0, 2, 2}, {0, -2, 2}, {-1, 1, 1}, {-1, -1, 1},
};

void place(int r, int c, long long amount) {
  if (r < 0 || r >= n || c < 0 || c >= n)
    out_sand += amount;
  else
    board[r][c] += amount;
}

void scatter(int r, int c, int d) {
  long long pile = board[r][c], rest = pile;
  int side = (d + 1) % 4;
  board[r][c] = 0;
  for (int i = 0; i < 9; i++) {
    long long share = pile * table[i][2] / 100;
    int nr = r + table[i][0] * dr[d] + table[i][1] * dr[side];
    int nc = c + table[i][0] * dc[d] + table[i][1] * dc[side];
    place(nr, nc, share);
    rest -= share;
  }
  place(r + dr[d], c + dc[d], rest);
}

int main(void) {
  scanf("%d", &n);
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      scanf("%d", &board[i][j]);

  int r = n / 2, c = n / 2, d = 0, dist = 1, walked = 0;
  while (r != 0 || c != 1 || d != 0) {
    r += dr[d];
    c += dc[d];
    scatter(r, c, d);
    fprintf(stderr, "step %d %d %lld\n", r, c, out_sand);
    if (++walked == dist) {
      walked = 0;
      if (d % 2 == 1)
        dist++;
      d = (d + 1) % 4;
    }
  }
  printf("%lld\n", out_sand);
  return 0;
}
