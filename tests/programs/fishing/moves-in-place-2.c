// Wrong: a shark clears its old cell even after another has landed there.
#include <stdio.h>

#define MAX 10001
int y[MAX], x[MAX], speed[MAX], dir[MAX], size[MAX], dead[MAX];
int who[100][100];

int main(void)
{
	int h, w, m, i, sum = 0;

	scanf("%d%d%d", &h, &w, &m);
	for (i = 1; i <= m; i++) {
		scanf("%d%d%d%d%d", y + i, x + i, speed + i, dir + i, size + i);
		who[--y[i]][--x[i]] = i;
	}
	for (int man = 0; man < w; man++) {
		for (i = 0; i < h && !who[i][man]; i++)
			;
		if (i < h) {
			sum += size[who[i][man]];
			dead[who[i][man]] = 1;
			who[i][man] = 0;
		}
		for (i = 1; i <= m; i++) {
			if (dead[i])
				continue;
			who[y[i]][x[i]] = 0;
			int *p = dir[i] < 3 ? &y[i] : &x[i];
			int end = dir[i] < 3 ? h - 1 : w - 1;
			int left = speed[i] % (end * 2);
			while (left > 0) {
				int plus = dir[i] == 2 || dir[i] == 3;
				int room = plus ? end - *p : *p;
				int go = left < room ? left : room;
				*p += plus ? go : -go;
				left -= go;
				if (left > 0)
					dir[i] = ((dir[i] - 1) ^ 1) + 1;
			}
			/* only a shark with a lower number has moved already */
			int other = who[y[i]][x[i]];
			if (other && other < i) {
				if (size[other] > size[i]) {
					dead[i] = 1;
					continue;
				}
				dead[other] = 1;
			}
			who[y[i]][x[i]] = i;
		}
	}
	printf("%d\n", sum);
	return 0;
}
