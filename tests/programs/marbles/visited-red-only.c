// Wrong: marks only red's cell as visited.
#include <stdbool.h>
#include <stdio.h>

struct ball { int y, x; };
struct item { struct ball b[2]; int n; } que[200];
char s[15][15];
bool check[15][15];
int ay[] = {0, 0, -1, 1}, ax[] = {-1, 1, 0, 0};

int bfs(void) {
	int f = 0, e = 1;
	check[que[0].b[0].y][que[0].b[0].x] = true;
	while (f != e && que[f].n < 10) {
		for (int d = 0; d < 4; d++) {
			struct item it = que[f];
			bool fell[2] = {false, false};
			int first = (it.b[1].y - it.b[0].y) * ay[d] + (it.b[1].x - it.b[0].x) * ax[d] > 0;
			for (int k = 0; k < 2; k++) {
				int me = first ^ k;
				struct ball *p = &it.b[me], *o = &it.b[!me];
				while (!fell[me]) {
					int y = p->y + ay[d], x = p->x + ax[d];
					if (s[y][x] == '#' || (!fell[!me] && y == o->y && x == o->x)) break;
					p->y = y;
					p->x = x;
					fell[me] = s[y][x] == 'O';
				}
			}
			it.n++;
			if (fell[1]) continue;
			if (fell[0]) return it.n;
			if (check[it.b[0].y][it.b[0].x]) continue;
			check[it.b[0].y][it.b[0].x] = true;
			que[e++] = it;
		}
		f++;
	}
	return -1;
}

int main(void) {
	int h, w;
	scanf("%d%d", &h, &w);
	for (int y = 0; y < h; y++) {
		scanf("%s", s[y]);
		for (int x = 0; x < w; x++)
			if (s[y][x] == 'R' || s[y][x] == 'B') que[0].b[s[y][x] == 'B'] = (struct ball){y, x};
	}
	printf("%d\n", bfs());
	return 0;
}
