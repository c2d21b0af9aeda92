// Wrong: eats the first fish that a search in the order up, left, right, down meets.
#include <stdio.h>

typedef struct {
  int y, x, t;
} Node;

int N;
int board[22][22];
int level = 2, stomach = 0;
int dy[] = {-1, 0, 0, 1};
int dx[] = {0, -1, 1, 0};

// 먹을 물고기를 찾는다. 없으면 t = -1
Node hunt(Node from) {
  Node queue[400];
  char seen[22][22] = {{0}};
  int front = 0, rear = 0;
  from.t = 0;
  queue[rear++] = from;
  seen[from.y][from.x] = 1;
  while (front < rear) {
    Node cur = queue[front++];
    int fish = board[cur.y][cur.x];
    if (fish > 0 && fish < level) return cur;
    for (int k = 0; k < 4; k++) {
      Node next = {cur.y + dy[k], cur.x + dx[k], cur.t + 1};
      if (next.y < 1 || next.x < 1 || next.y > N || next.x > N) continue;
      if (seen[next.y][next.x]) continue;
      if (board[next.y][next.x] > level) continue;
      seen[next.y][next.x] = 1;
      queue[rear++] = next;
    }
  }
  return (Node){0, 0, -1};
}

int main() {
  Node shark = {0, 0, 0};
  int answer = 0;
  scanf("%d", &N);
  for (int y = 1; y <= N; y++) {
    for (int x = 1; x <= N; x++) {
      scanf("%d", &board[y][x]);
      if (board[y][x] == 9) shark = (Node){y, x, 0};
    }
  }
  board[shark.y][shark.x] = 0;
  for (;;) {
    Node meal = hunt(shark);
    if (meal.t < 0) break;
    answer += meal.t;
    board[meal.y][meal.x] = 0;
    shark = meal;
    stomach++;
    if (stomach == level) {
      level++;
      stomach = 0;
    }
  }
  printf("%d\n", answer);
  return 0;
}
