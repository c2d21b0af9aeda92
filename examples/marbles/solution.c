/* marbles (13460): a breadth-first search over the pairs of cells on which the two marbles can rest. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { MAX_SIDE = 10, MAX_CELLS = MAX_SIDE * MAX_SIDE, MAX_TILTS = 10, NO_WIN = -1 };

struct cell {
    int row, col;
};

struct state {
    struct cell red, blue;
    int tilts;
};

static const int ROW_STEP[4] = {-1, 1, 0, 0};
static const int COL_STEP[4] = {0, 0, -1, 1};

static char board[MAX_SIDE][MAX_SIDE + 1];
static bool seen[MAX_SIDE][MAX_SIDE][MAX_SIDE][MAX_SIDE];
static struct state queue[MAX_CELLS * MAX_CELLS];
static int queued;

static bool in_hole(struct cell marble)
{
    return board[marble.row][marble.col] == 'O';
}

/* A marble in the hole has left the board, so it blocks nothing. */
static bool is_blocked(struct cell cell, struct cell other)
{
    return board[cell.row][cell.col] == '#' || (cell.row == other.row && cell.col == other.col && !in_hole(other));
}

static struct cell roll(struct cell marble, struct cell other, int way)
{
    while (!in_hole(marble)) {
        struct cell ahead = {.row = marble.row + ROW_STEP[way], .col = marble.col + COL_STEP[way]};
        if (is_blocked(ahead, other))
            break;
        marble = ahead;
    }
    return marble;
}

static int how_far_along(struct cell marble, int way)
{
    return (marble.row * ROW_STEP[way]) + (marble.col * COL_STEP[way]);
}

/* The marble in front rolls first, to make room for the other. */
static struct state tilt(struct state state, int way)
{
    bool red_leads = how_far_along(state.red, way) > how_far_along(state.blue, way);
    struct cell *front = red_leads ? &state.red : &state.blue;
    struct cell *back = red_leads ? &state.blue : &state.red;

    *front = roll(*front, *back, way);
    *back = roll(*back, *front, way);
    state.tilts++;
    return state;
}

static void queue_if_new(struct state state)
{
    bool *mark = &seen[state.red.row][state.red.col][state.blue.row][state.blue.col];

    if (!*mark)
        queue[queued++] = state;
    *mark = true;
}

/* States leave the queue in order of tilts, so the first win is a shortest one. */
static int fewest_tilts(struct state start)
{
    memset(seen, 0, sizeof seen);
    queued = 0;
    queue_if_new(start);
    for (int head = 0; head < queued && queue[head].tilts < MAX_TILTS; head++) {
        for (int way = 0; way < 4; way++) {
            struct state next = tilt(queue[head], way);
            if (in_hole(next.blue))
                continue;
            if (in_hole(next.red))
                return next.tilts;
            queue_if_new(next);
        }
    }
    return NO_WIN;
}

int main(void)
{
    int rows = 0;
    int cols = 0;
    struct state start = {0};

    if (scanf("%d %d", &rows, &cols) != 2)
        return 1;
    for (int row = 0; row < rows; row++) {
        if (scanf("%10s", board[row]) != 1)
            return 1;
        for (int col = 0; col < cols; col++) {
            if (board[row][col] == 'R')
                start.red = (struct cell){.row = row, .col = col};
            if (board[row][col] == 'B')
                start.blue = (struct cell){.row = row, .col = col};
        }
    }
    printf("%d\n", fewest_tilts(start));
    return 0;
}
