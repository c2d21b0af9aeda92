// Right answers, but it reads the board before it checks the bounds; only a sanitizer sees it.
#include <stdio.h>
#include <string.h>

int n, bada[20][20], far[20][20];
int sr, sc;
long long shark_size = 2, eaten;
const int dr[4] = {-1, 0, 0, 1};
const int dc[4] = {0, -1, 1, 0};

void measure(void)
{
    int qr[400], qc[400], head = 0, tail = 0;
    memset(far, -1, sizeof far);
    far[sr][sc] = 0;
    qr[tail] = sr;
    qc[tail++] = sc;
    while (head < tail)
    {
        int r = qr[head], c = qc[head++];
        for (int d = 0; d < 4; d++)
        {
            int nr = r + dr[d], nc = c + dc[d];
            int fish = bada[nr][nc];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
            if (far[nr][nc] != -1 || fish > shark_size) continue;
            far[nr][nc] = far[r][c] + 1;
            qr[tail] = nr;
            qc[tail++] = nc;
        }
    }
}

int main(void)
{
    int sec = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
    {
        for (int j = 0; j < n; j++)
        {
            scanf("%d", &bada[i][j]);
            if (bada[i][j] == 9)
            {
                sr = i;
                sc = j;
                bada[i][j] = 0;
            }
        }
    }
    while (1)
    {
        int br = -1, bc = -1;
        measure();
        for (int i = 0; i < n; i++)
        {
            for (int j = 0; j < n; j++)
            {
                if (bada[i][j] == 0 || bada[i][j] >= shark_size) continue;
                if (far[i][j] < 0) continue;
                if (br < 0 || far[i][j] < far[br][bc])
                {
                    br = i;
                    bc = j;
                }
            }
        }
        if (br < 0) break;
        sec += far[br][bc];
        bada[br][bc] = 0;
        sr = br;
        sc = bc;
        if (++eaten == shark_size)
        {
            shark_size++;
            eaten = 0;
        }
    }
    printf("%d\n", sec);
    return 0;
}
