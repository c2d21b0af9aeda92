// Wrong: the answer is right, but a debug print is left in on standard output.
#include <stdio.h>

typedef struct {
    int y, x, t;
} Pos;

int N;
int Map[22][22];
int sharkSize = 2, eatCnt = 0;
int dy[] = {-1, 0, 0, 1};
int dx[] = {0, -1, 1, 0};

// 먹을 물고기를 찾는다. 없으면 t = -1
Pos BFS(Pos from)
{
    Pos queue[400], prey[400];
    char seen[22][22] = {{0}};
    int front = 0, rear = 0, found = 0;
    from.t = 0;
    queue[rear++] = from;
    seen[from.y][from.x] = 1;
    while (front < rear)
    {
        Pos cur = queue[front++];
        int fish = Map[cur.y][cur.x];
        if (found > 0 && cur.t > prey[0].t) break;
        if (fish > 0 && fish < sharkSize) prey[found++] = cur;
        for (int k = 0; k < 4; k++)
        {
            Pos next = {cur.y + dy[k], cur.x + dx[k], cur.t + 1};
            if (next.y < 1 || next.x < 1 || next.y > N || next.x > N) continue;
            if (seen[next.y][next.x]) continue;
            if (Map[next.y][next.x] > sharkSize) continue;
            seen[next.y][next.x] = 1;
            queue[rear++] = next;
        }
    }
    if (found == 0) return (Pos){0, 0, -1};
    Pos best = prey[0];
    // 가장 위, 그다음 가장 왼쪽
    for (int i = 1; i < found; i++)
    {
        if (prey[i].y < best.y) best = prey[i];
        else if (prey[i].y == best.y && prey[i].x < best.x) best = prey[i];
    }
    return best;
}

int main()
{
    Pos shark = {0, 0, 0};
    int answer = 0;
    scanf("%d", &N);
    for (int y = 1; y <= N; y++)
    {
        for (int x = 1; x <= N; x++)
        {
            scanf("%d", &Map[y][x]);
            if (Map[y][x] == 9) shark = (Pos){y, x, 0};
        }
    }
    Map[shark.y][shark.x] = 0;
    for (;;)
    {
        Pos meal = BFS(shark);
        if (meal.t < 0) break;
        answer += meal.t;
        Map[meal.y][meal.x] = 0;
        printf("eat (%d, %d) size=%d\n", meal.y, meal.x, sharkSize);
        shark = meal;
        eatCnt++;
        if (eatCnt == sharkSize)
        {
            sharkSize++;
            eatCnt = 0;
        }
    }
    printf("%d\n", answer);
    return 0;
}
