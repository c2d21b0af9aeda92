// Wrong: gives up at the tenth tilt, so it refuses a win in 10.
#include <stdio.h>

char g[128];
int w, best = 99;

/* returns -1 if the marble falls */
int slide(int p, int other, int step)
{
	while (g[p + step] != '#' && p + step != other) {
		p += step;
		if (g[p] == 'O')
			return -1;
	}
	return p;
}

void dfs(int red, int blue, int depth, int last)
{
	int steps[4] = {-w, 1, w, -1};

	if (depth >= 10 || depth >= best)
		return;
	for (int i = 0; i < 4; i++) {
		if (i == last)
			continue;
		int r = slide(red, blue, steps[i]);
		int b = slide(blue, r, steps[i]);
		if (b < 0)
			continue;
		if (r >= 0)
			r = slide(r, b, steps[i]);
		if (r < 0)
			best = depth;
		else if (r != red || b != blue)
			dfs(r, b, depth + 1, i);
	}
}

int main(void)
{
	int h, red = 0, blue = 0;

	scanf("%d %d", &h, &w);
	for (int i = 0; i < h * w; i++) {
		scanf(" %c", &g[i]);
		if (g[i] == 'R')
			red = i;
		if (g[i] == 'B')
			blue = i;
	}
	dfs(red, blue, 1, -1);
	printf("%d\n", best == 99 ? -1 : best);
	return 0;
}
