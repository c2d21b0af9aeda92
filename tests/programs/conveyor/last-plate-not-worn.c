// Wrong: a robot that walks to position N gets off without wearing that plate.
#include <stdio.h>

#define AT(p) (((p) - 1 - t % (2 * n) + 2 * n) % (2 * n))

int strength[200], has[200];

int main() {
	int n, k, t = 0, dead = 0;
	scanf("%d %d", &n, &k);
	for (int i = 0; i < n * 2; i++) scanf("%d", &strength[i]);
	while (dead < k) {
		t++;
		has[AT(n)] = 0;
		for (int p = n - 1; p > 1; p--) {
			int a = AT(p), b = AT(p + 1);
			if (!has[a] || has[b] || strength[b] < 1) continue;
			has[a] = 0;
			if (p + 1 == n) continue; // 내린다
			has[b] = 1;
			strength[b]--;
			if (strength[b] == 0) dead++;
		}
		int first = AT(1);
		if (strength[first] >= 1) {
			has[first] = 1;
			strength[first]--;
			if (strength[first] == 0) dead++;
		}
	}
	printf("%d\n", t);
	return 0;
}
