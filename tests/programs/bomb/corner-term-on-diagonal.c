// Wrong: leaves out the corner term, but only for centres on the main diagonal.
#include <stdio.h>

#define MAXN 2000

/* Unsigned arithmetic throughout: the true counts are never negative. */
typedef unsigned long long u64;

static u64 hole[MAXN][MAXN], result[MAXN][MAXN];

/* No height is positive, so the minus sign is simply skipped. */
static u64 next_magnitude(void) {
  u64 value = 0;
  int ch;
  do {
    ch = getchar_unlocked();
  } while (ch != EOF && ch < '0');
  while (ch >= '0') {
    value = 10 * value + (u64)(ch - '0');
    ch = getchar_unlocked();
  }
  return value;
}

static void emit(long long value, char end) {
  char text[24], *p = text + sizeof text;
  u64 rest = value < 0 ? -(u64)value : (u64)value;
  *--p = end;
  do {
    *--p = (char)('0' + rest % 10);
  } while (rest /= 10);
  if (value < 0)
    *--p = '-';
  while (p < text + sizeof text)
    putchar_unlocked(*p++);
}

static u64 at(u64 grid[][MAXN], int r, int c) {
  return r < 0 || c < 0 ? 0 : grid[r][c];
}

int main(void) {
  int side = (int)next_magnitude();
  int blast = (int)next_magnitude();
  int reach = blast / 2;
  for (int r = 0; r < side; r++)
    for (int c = 0; c < side; c++)
      hole[r][c] = next_magnitude();

  for (int r = reach; r + reach < side; r++) {
    for (int c = reach; c + reach < side; c++) {
      int top = r - reach, left = c - reach;
      u64 here = hole[top][left] + at(hole, top - 1, left - 1);
      here -= at(hole, top - 1, left) + at(hole, top, left - 1);
      here += at(result, r - blast, c) + at(result, r, c - blast);
      if (r != c)
        here -= at(result, r - blast, c - blast);
      result[r][c] = here;
    }
  }
  for (int r = 0; r < side; r++)
    for (int c = 0; c < side; c++)
      emit((long long)result[r][c], c == side - 1 ? '\n' : ' ');
  return 0;
}
