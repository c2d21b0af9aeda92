// Wrong: its formula for the centre holds for M = 1, 3 and 5, and falls short from 7 on.
#include <stdio.h>

typedef long long ll;

static ll land[2001][2001]; /* from 1, with the sign turned */
static ll dp[2001][2001]; /* by the square's top-left corner */

static ll readLL(void) {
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

static void printLL(ll v) {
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
	int n = (int)readLL();
	int m = (int)readLL();
	for (int i = 1; i <= n; i++)
		for (int j = 1; j <= n; j++)
			land[i][j] = -readLL();

	int span = n - m + 1, half = (m + 1) / 3;
	for (int i = 1; i <= span; i++) {
		for (int j = 1; j <= span; j++) {
			ll v = land[i][j] - land[i - 1][j] - land[i][j - 1] + land[i - 1][j - 1];
			if (i > m) v += dp[i - m][j];
			if (j > m) v += dp[i][j - m];
			if (i > m && j > m) v -= dp[i - m][j - m];
			dp[i][j] = v;
		}
	}
	for (int i = 1; i <= n; i++) {
		for (int j = 1; j <= n; j++) {
			printLL(i > half && j > half ? dp[i - half][j - half] : 0);
			putchar_unlocked(j == n ? '\n' : ' ');
		}
	}
	return 0;
}
