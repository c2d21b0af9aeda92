// Wrong: always rolls red first, so blue blocks it even when blue is about to roll away.
#include <stdio.h>

typedef struct { int r, c; } Pos;
char field[10][11];
int answer = 11;
int mr[4] = {-1, 1, 0, 0};
int mc[4] = {0, 0, -1, 1};

// 구멍에 빠지면 (0, 0)
Pos push(Pos me, Pos you, int d)
{
    for (;;)
    {
        Pos n = {me.r + mr[d], me.c + mc[d]};
        if (field[n.r][n.c] == 'O') return (Pos){0, 0};
        if (field[n.r][n.c] == '#') return me;
        if (n.r == you.r && n.c == you.c) return me;
        me = n;
    }
}

void solve(Pos red, Pos blue, int used)
{
    if (used + 1 >= answer) return;
    for (int d = 0; d < 4; d++)
    {
        Pos r = push(red, blue, d);
        Pos b = push(blue, r, d);
        if (b.r == 0) continue;
        if (r.r == 0)
        {
            answer = used + 1;
            return;
        }
        solve(r, b, used + 1);
    }
}

int main()
{
    int N, M;
    Pos red = {0, 0}, blue = {0, 0};
    scanf("%d %d", &N, &M);
    for (int i = 0; i < N; i++) scanf("%s", field[i]);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++)
        {
            if (field[i][j] == 'R') red = (Pos){i, j};
            if (field[i][j] == 'B') blue = (Pos){i, j};
        }
    solve(red, blue, 0);
    printf("%d", answer > 10 ? -1 : answer);
    return 0;
}
