// Wrong: turns a local copy of the direction and never stores it.
#include <stdio.h>

int R, C, M;
int S[10001], D[10001]; /* sizes are unique, so a size names a shark */
int sea[2][100][100];
const int dx[] = {0, -1, 1, 0, 0}, dy[] = {0, 0, 0, 1, -1}, back[] = {0, 2, 1, 4, 3};

int main()
{
    int score = 0;
    scanf("%d %d %d", &R, &C, &M);
    for (int i = 0; i < M; ++i)
    {
        int r, c, s, d, z;
        scanf("%d %d %d %d %d", &r, &c, &s, &d, &z);
        sea[0][r - 1][c - 1] = z;
        S[z] = s % (2 * (d < 3 ? R : C) - 2);
        D[z] = d;
    }
    for (int t = 0; t < C; ++t)
    {
        int cur = t & 1, nxt = !cur;
        for (int i = 0; i < R; ++i)
        {
            if (sea[cur][i][t] == 0) continue;
            score += sea[cur][i][t];
            sea[cur][i][t] = 0;
            break;
        }
        for (int i = 0; i < R; ++i)
            for (int j = 0; j < C; ++j)
            {
                int z = sea[cur][i][j];
                if (!z) continue;
                sea[cur][i][j] = 0;
                int x = i, y = j, d = D[z];
                for (int k = S[z]; k; --k)
                {
                    if (x + dx[d] < 0 || x + dx[d] == R || y + dy[d] < 0 || y + dy[d] == C) d = back[d];
                    x += dx[d];
                    y += dy[d];
                }
                if (z > sea[nxt][x][y]) sea[nxt][x][y] = z;
            }
    }
    printf("%d\n", score);
    return 0;
}
