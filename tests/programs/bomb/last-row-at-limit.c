// Wrong: a bounds guard drops the last row of the answer, only when N is 2000.
#include <stdio.h>

#define LIMIT 2000

typedef long long ll;

static ll H[2001][2001]; /* from 1, with the sign turned */
static ll cnt[2001][2001]; /* by the square's top-left corner */

static ll rd(void) {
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

static void wr(ll v) {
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
	int n = (int)rd();
	int m = (int)rd();
	for (int i = 1; i <= n; i++)
		for (int j = 1; j <= n; j++)
			H[i][j] = -rd();

	int lim = n - m + 1, rad = m / 2;
	for (int i = 1; i <= lim; i++) {
		for (int j = 1; j <= lim; j++) {
			ll v = H[i][j] - H[i - 1][j] - H[i][j - 1] + H[i - 1][j - 1];
			if (i > m) v += cnt[i - m][j];
			if (j > m) v += cnt[i][j - m];
			if (i > m && j > m) v -= cnt[i - m][j - m];
			cnt[i][j] = v;
		}
	}
	for (int i = 1; i <= n && i < LIMIT; i++) {
		for (int j = 1; j <= n; j++) {
			wr(i > rad && j > rad ? cnt[i - rad][j - rad] : 0);
			putchar_unlocked(j == n ? '\n' : ' ');
		}
	}
	return 0;
}
