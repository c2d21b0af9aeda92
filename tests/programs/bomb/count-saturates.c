// Wrong: clamps counts to INT_MAX, so 2^31 comes out one short.
#include <limits.h>
#include <stdio.h>

int N, M;
long long ground[2000][2000];

long long fastIn() {
  long long x = 0;
  int c, minus = 0;
  while ((c = getchar_unlocked()) != EOF && c < '0') {
    if (c == '-') minus = 1;
  }
  while (c >= '0') {
    x = x * 10 + c - '0';
    c = getchar_unlocked();
  }
  return minus ? -x : x;
}

void fastOut(long long x) {
  if (x < 0) {
    putchar_unlocked('-');
    x = -x;
  }
  if (x >= 10) fastOut(x / 10);
  putchar_unlocked('0' + x % 10);
}

int main() {
  N = fastIn();
  M = fastIn();
  for (int y = 0; y < N; y++) {
    for (int x = 0; x < N; x++) ground[y][x] = -fastIn();
  }
  // 가로 방향 구간 합 되돌리기
  for (int y = 0; y < N; y++) {
    for (int x = N - 1; x > 0; x--) ground[y][x] -= ground[y][x - 1];
    for (int x = M; x < N; x++) ground[y][x] += ground[y][x - M];
  }
  // 세로 방향도 똑같이
  for (int y = N - 1; y > 0; y--) {
    for (int x = 0; x < N; x++) ground[y][x] -= ground[y - 1][x];
  }
  for (int y = M; y < N; y++) {
    for (int x = 0; x < N; x++) ground[y][x] += ground[y - M][x];
  }
  int R = M / 2;
  for (int y = 0; y < N; y++) {
    for (int x = 0; x < N; x++) {
      long long poktan = 0;
      if (y >= R && x >= R && y < N - R && x < N - R) poktan = ground[y - R][x - R];
      fastOut(poktan > INT_MAX ? INT_MAX : poktan);
      putchar_unlocked(x + 1 < N ? ' ' : '\n');
    }
  }
  return 0;
}
