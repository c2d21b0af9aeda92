// Wrong: skips the look-back when it seems needless, which is wrong only for N = 2M.
#include <stdio.h>

typedef long long ll;

static ll depth[2001][2001]; /* from 1, with the sign turned */
static ll bombs[2001][2001]; /* by the square's top-left corner */

static ll read_number(void) {
    int ch = getchar_unlocked(), sign = 1;
    ll v = 0;
    while (ch != EOF && ch <= ' ')
        ch = getchar_unlocked();
    if (ch == '-') {
        sign = -1;
        ch = getchar_unlocked();
    }
    for (; ch >= '0'; ch = getchar_unlocked())
        v = v * 10 + (ch - '0');
    return sign * v;
}

static void write_number(ll v) {
    char digits[24];
    int len = 0;
    if (v < 0) {
        putchar_unlocked('-');
        v = -v;
    }
    do {
        digits[len++] = (char)('0' + v % 10);
        v /= 10;
    } while (v > 0);
    while (len > 0)
        putchar_unlocked(digits[--len]);
}

int main(void) {
    int n = (int)read_number();
    int m = (int)read_number();
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            depth[i][j] = -read_number();

    int span = n - m + 1, half = m / 2;
    int look_back = n > 2 * m;
    for (int i = 1; i <= span; i++) {
        for (int j = 1; j <= span; j++) {
            ll v = depth[i][j] - depth[i - 1][j] - depth[i][j - 1] + depth[i - 1][j - 1];
            if (look_back) {
                if (i > m) v += bombs[i - m][j];
                if (j > m) v += bombs[i][j - m];
                if (i > m && j > m) v -= bombs[i - m][j - m];
            }
            bombs[i][j] = v;
        }
    }
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) {
            write_number(i > half && j > half ? bombs[i - half][j - half] : 0);
            putchar_unlocked(j == n ? '\n' : ' ');
        }
    }
    return 0;
}
