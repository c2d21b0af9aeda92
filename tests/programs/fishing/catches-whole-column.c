// Wrong: does not stop at the topmost shark of the column.
#include <stdio.h>
#include <stdlib.h>

typedef struct { int s, d, z; } Cell;

int main() {
	int R, C, M, get = 0;
	int mr[4] = { -1, 1, 0, 0 }, mc[4] = { 0, 0, 1, -1 };
	scanf("%d %d %d", &R, &C, &M);
	Cell* sea = calloc(R * C, sizeof(Cell));
	for (int i = 0; i < M; i++) {
		int r, c;
		Cell in;
		scanf("%d %d %d %d %d", &r, &c, &in.s, &in.d, &in.z);
		in.d--;
		in.s %= in.d < 2 ? (R - 1) * 2 : (C - 1) * 2;
		sea[(r - 1) * C + c - 1] = in;
	}
	for (int p = 0; p < C; p++) {
		// 1. 낚시
		for (int i = p; i < R * C; i += C) {
			if (sea[i].z != 0) {
				get += sea[i].z;
				sea[i].z = 0;
			}
		}
		// 2. 이동
		Cell* tmp = calloc(R * C, sizeof(Cell));
		for (int i = 0; i < R * C; i++) {
			Cell v = sea[i];
			if (v.z == 0) continue;
			int r = i / C + mr[v.d] * v.s, c = i % C + mc[v.d] * v.s;
			for (;; v.d ^= 1) {
				if (r < 0) r = -r;
				else if (c < 0) c = -c;
				else if (r >= R) r = 2 * (R - 1) - r;
				else if (c >= C) c = 2 * (C - 1) - c;
				else break;
			}
			if (tmp[r * C + c].z < v.z) tmp[r * C + c] = v;
		}
		free(sea);
		sea = tmp;
	}
	printf("%d", get);
	free(sea);
	return 0;
}
