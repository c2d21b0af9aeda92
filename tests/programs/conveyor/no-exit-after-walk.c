// Wrong: a robot that walks to position N stays on and rides round underneath.
#include <stdio.h>
#include <string.h>

struct plate { int hp, robot; } belt[200];

int main(void)
{
	int n, k, turn;

	scanf("%d %d", &n, &k);
	for (int i = 0; i < 2 * n; i++)
		scanf("%d", &belt[i].hp);
	for (turn = 1;; turn++) {
		struct plate last = belt[2 * n - 1];
		memmove(belt + 1, belt, (2 * n - 1) * sizeof last);
		belt[0] = last;
		belt[n - 1].robot = 0;

		for (int i = n - 1; i > 0; i--) {
			if (!belt[i - 1].robot || belt[i].robot || belt[i].hp == 0)
				continue;
			belt[i - 1].robot = 0;
			belt[i].robot = 1;
			k -= --belt[i].hp == 0;
		}
		if (belt[0].hp > 0 && !belt[0].robot) {
			belt[0].robot = 1;
			k -= --belt[0].hp == 0;
		}
		if (k <= 0)
			break;
	}
	printf("%d\n", turn);
	return 0;
}
