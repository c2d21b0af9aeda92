// Wrong: follows a null pointer when the shark never eats.
#include <stdio.h>

static int width, cells, a[400];
static int sz = 2;
static int history[400], *volatile latest;

/* Spreads one ring at a time; the lowest cell number is the topmost, leftmost fish. */
static int look(int start, int *cost)
{
	int ring[400], fresh[400], mark[400] = {0};
	int count = 1;
	ring[0] = start;
	mark[start] = 1;
	for (int steps = 1; count > 0; steps++)
	{
		int added = 0, target = -1;
		for (int i = 0; i < count; i++)
		{
			int p = ring[i], around[4], ways = 0;
			if (p >= width) around[ways++] = p - width;
			if (p + width < cells) around[ways++] = p + width;
			if (p % width > 0) around[ways++] = p - 1;
			if (p % width < width - 1) around[ways++] = p + 1;
			while (ways--)
			{
				int q = around[ways];
				if (mark[q] || a[q] > sz)
					continue;
				mark[q] = 1;
				fresh[added++] = q;
				if (a[q] && a[q] < sz && (target < 0 || q < target))
					target = q;
			}
		}
		if (target >= 0)
		{
			*cost = steps;
			return target;
		}
		for (count = 0; count < added; count++)
			ring[count] = fresh[count];
	}
	return -1;
}

int main(void)
{
	int pos = 0, total = 0, need = 2, cost = 0;
	scanf("%d", &width);
	cells = width * width;
	for (int p = 0; p < cells; p++)
	{
		scanf("%d", a + p);
		if (a[p] == 9)
			pos = p;
	}
	a[pos] = 0;
	while ((pos = look(pos, &cost)) >= 0)
	{
		total += cost;
		latest = latest ? latest + 1 : history;
		*latest = total;
		a[pos] = 0;
		if (--need == 0)
			need = ++sz;
	}
	printf("%d\n", *latest);
	return 0;
}
