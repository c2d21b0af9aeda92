// Wrong: takes 100 as infinity, so it never goes for a fish 100 or more steps away.
#include <stdio.h>
#include <string.h>

#define INF 100

int n, arr[20][20], visit[20][20];
int sr, sc;
long long big = 2, cnt;
const int dr[4] = {-1, 0, 0, 1};
const int dc[4] = {0, -1, 1, 0};

void bfs(void)
{
    int qr[400], qc[400], head = 0, tail = 0;
    memset(visit, -1, sizeof visit);
    visit[sr][sc] = 0;
    qr[tail] = sr;
    qc[tail++] = sc;
    while (head < tail)
    {
        int r = qr[head], c = qc[head++];
        for (int d = 0; d < 4; d++)
        {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
            if (visit[nr][nc] != -1 || arr[nr][nc] > big) continue;
            visit[nr][nc] = visit[r][c] + 1;
            qr[tail] = nr;
            qc[tail++] = nc;
        }
    }
}

int main(void)
{
    int ans = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
    {
        for (int j = 0; j < n; j++)
        {
            scanf("%d", &arr[i][j]);
            if (arr[i][j] == 9)
            {
                sr = i;
                sc = j;
                arr[i][j] = 0;
            }
        }
    }
    while (1)
    {
        int br = -1, bc = -1, best = INF;
        bfs();
        for (int i = 0; i < n; i++)
        {
            for (int j = 0; j < n; j++)
            {
                if (arr[i][j] == 0 || arr[i][j] >= big) continue;
                if (visit[i][j] < 0) continue;
                if (visit[i][j] < best)
                {
                    best = visit[i][j];
                    br = i;
                    bc = j;
                }
            }
        }
        if (br < 0) break;
        ans += visit[br][bc];
        arr[br][bc] = 0;
        sr = br;
        sc = bc;
        if (++cnt == big)
        {
            big++;
            cnt = 0;
        }
    }
    printf("%d\n", ans);
    return 0;
}
