/* dice (23288), with one mistake that learners often make. Can you spot it? To get an input on which it fails:
 *
 *     gridstep check dice examples/dice/wrong.c
 */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { MAX_SIDE = 20 };

/* In clockwise order, so that adding 1 turns clockwise and adding 2 reverses. */
enum { EAST, SOUTH, WEST, NORTH };
static const int ROW_STEP[4] = {0, 1, 0, -1};
static const int COL_STEP[4] = {1, 0, -1, 0};

/* Three faces are enough, since opposite faces sum to 7. */
struct die {
    int top, east, south;
};

static int rows, cols;
static int map[MAX_SIDE][MAX_SIDE];
static bool seen[MAX_SIDE][MAX_SIDE];

static bool on_map(int row, int col)
{
    return row >= 0 && row < rows && col >= 0 && col < cols;
}

static struct die tip(struct die die, int heading)
{
    switch (heading) {
    case EAST: return (struct die){.top = 7 - die.east, .east = die.top, .south = die.south};
    case WEST: return (struct die){.top = die.east, .east = 7 - die.top, .south = die.south};
    default: return (struct die){.top = 7 - die.south, .east = die.east, .south = die.top};
    }
}

/* Marks and counts the unseen cells of this number that are connected to (row, col). */
static int flood(int row, int col, int number)
{
    if (!on_map(row, col) || seen[row][col] || map[row][col] != number)
        return 0;
    seen[row][col] = true;
    int cells = 1;
    for (int way = 0; way < 4; way++)
        cells += flood(row + ROW_STEP[way], col + COL_STEP[way], number);
    return cells;
}

static int score(int row, int col)
{
    memset(seen, 0, sizeof seen);
    return map[row][col] * flood(row, col, map[row][col]);
}

static int turn(int heading, int bottom, int number)
{
    if (bottom > number)
        return (heading + 1) % 4;
    if (bottom < number)
        return (heading + 3) % 4;
    return heading;
}

static int total_score(int rolls)
{
    struct die die = {.top = 1, .east = 3, .south = 5};
    int row = 0;
    int col = 0;
    int heading = EAST;
    int total = 0;

    for (int roll = 0; roll < rolls; roll++) {
        if (!on_map(row + ROW_STEP[heading], col + COL_STEP[heading]))
            heading = (heading + 2) % 4;
        row += ROW_STEP[heading];
        col += COL_STEP[heading];
        die = tip(die, heading);
        total += score(row, col);
        heading = turn(heading, 7 - die.top, map[row][col]);
    }
    return total;
}

int main(void)
{
    int rolls;

    if (scanf("%d %d %d", &rows, &cols, &rolls) != 3)
        return 1;
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            if (scanf("%d", &map[row][col]) != 1)
                return 1;
    printf("%d\n", total_score(rolls));
    return 0;
}
