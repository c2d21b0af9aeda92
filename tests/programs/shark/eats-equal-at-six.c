// Wrong: takes size 6 as fully grown and eats everything, fish of size 6 included.
#include <stdio.h>
#include <string.h>

int n, sea[20][20], dist[20][20];
int sr, sc;
long long size = 2, eaten;
const int dr[4] = {-1, 0, 0, 1};
const int dc[4] = {0, -1, 1, 0};

void bfs(void) {
	int qr[400], qc[400], head = 0, tail = 0;
	memset(dist, -1, sizeof dist);
	dist[sr][sc] = 0;
	qr[tail] = sr;
	qc[tail++] = sc;
	while (head < tail) {
		int r = qr[head], c = qc[head++];
		for (int d = 0; d < 4; d++) {
			int nr = r + dr[d], nc = c + dc[d];
			if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
			if (dist[nr][nc] != -1 || sea[nr][nc] > size) continue;
			dist[nr][nc] = dist[r][c] + 1;
			qr[tail] = nr;
			qc[tail++] = nc;
		}
	}
}

int main(void) {
	int seconds = 0;
	scanf("%d", &n);
	for (int i = 0; i < n; i++) {
		for (int j = 0; j < n; j++) {
			scanf("%d", &sea[i][j]);
			if (sea[i][j] == 9) {
				sr = i;
				sc = j;
				sea[i][j] = 0;
			}
		}
	}
	while (1) {
		int br = -1, bc = -1;
		bfs();
		for (int i = 0; i < n; i++) {
			for (int j = 0; j < n; j++) {
				if (sea[i][j] == 0 || (size < 6 && sea[i][j] >= size)) continue;
				if (dist[i][j] < 0) continue;
				if (br < 0 || dist[i][j] < dist[br][bc]) {
					br = i;
					bc = j;
				}
			}
		}
		if (br < 0) break;
		seconds += dist[br][bc];
		sea[br][bc] = 0;
		sr = br;
		sc = bc;
		if (++eaten == size) {
			size++;
			eaten = 0;
		}
	}
	printf("%d\n", seconds);
	return 0;
}
