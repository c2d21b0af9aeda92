/* shark (16236), with one mistake that learners often make. Can you spot it? To get an input on which it fails:
 *
 *     gridstep check shark examples/shark/wrong.c
 */
#include <stdbool.h>
#include <stdio.h>

enum { MAX_N = 20, WATER = 0, SHARK = 9, UNREACHED = -1 };

struct cell {
    int row, col;
};

/* Up, left, right, down. */
static const int ROW_STEP[4] = {-1, 0, 0, 1};
static const int COL_STEP[4] = {0, -1, 1, 0};

static int n;
static int board[MAX_N][MAX_N];
static int distance[MAX_N][MAX_N];

static bool can_enter(struct cell cell, int size)
{
    return cell.row >= 0 && cell.row < n && cell.col >= 0 && cell.col < n && board[cell.row][cell.col] <= size;
}

static bool can_eat(int row, int col, int size)
{
    return board[row][col] != WATER && board[row][col] < size;
}

/* A breadth-first search: cells leave the queue in order of distance. */
static bool find_prey(struct cell shark, int size, struct cell *prey)
{
    struct cell queue[MAX_N * MAX_N];
    int queued = 0;

    for (int row = 0; row < n; row++)
        for (int col = 0; col < n; col++)
            distance[row][col] = UNREACHED;
    distance[shark.row][shark.col] = 0;
    queue[queued++] = shark;
    for (int head = 0; head < queued; head++) {
        struct cell from = queue[head];
        if (can_eat(from.row, from.col, size)) {
            *prey = from;
            return true;
        }
        for (int way = 0; way < 4; way++) {
            struct cell to = {from.row + ROW_STEP[way], from.col + COL_STEP[way]};
            if (can_enter(to, size) && distance[to.row][to.col] == UNREACHED) {
                distance[to.row][to.col] = distance[from.row][from.col] + 1;
                queue[queued++] = to;
            }
        }
    }
    return false;
}

static int seconds_hunting(struct cell shark)
{
    int size = 2;
    int meals = 0;
    int seconds = 0;
    struct cell prey = shark;

    board[shark.row][shark.col] = WATER;
    while (find_prey(shark, size, &prey)) {
        seconds += distance[prey.row][prey.col];
        board[prey.row][prey.col] = WATER;
        shark = prey;
        if (++meals == size) {
            size++;
            meals = 0;
        }
    }
    return seconds;
}

int main(void)
{
    struct cell shark = {0, 0};

    if (scanf("%d", &n) != 1)
        return 1;
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < n; col++) {
            if (scanf("%d", &board[row][col]) != 1)
                return 1;
            if (board[row][col] == SHARK)
                shark = (struct cell){row, col};
        }
    }
    printf("%d\n", seconds_hunting(shark));
    return 0;
}
