/* fishing (17143), with one mistake that learners often make. Can you spot it? To get an input on which it fails:
 *
 *     gridstep check fishing examples/fishing/wrong.c
 */
#include <stdbool.h>
#include <stdio.h>

enum { MAX_SIDE = 100, UP = 1, DOWN = 2, RIGHT = 3, LEFT = 4 };

/* A size of 0 means that there is no shark. */
struct shark {
    int speed, direction, size;
};

struct grid {
    struct shark at[MAX_SIDE][MAX_SIDE];
};

static const struct grid EMPTY = {0};

static int rows, cols;
static struct grid now, next;

static bool is_vertical(int direction)
{
    return direction == UP || direction == DOWN;
}

static int catch_topmost(int col)
{
    for (int row = 0; row < rows; row++) {
        int size = now.at[row][col].size;
        if (size > 0) {
            now.at[row][col].size = 0;
            return size;
        }
    }
    return 0;
}

/* Where a shark ends on a line of cells 0..last. */
static int swim_along(int place, int last, struct shark shark)
{
    place += shark.direction == DOWN || shark.direction == RIGHT ? shark.speed : -shark.speed;
    while (place < 0 || place > last)
        place = place < 0 ? -place : last - (place - last);
    return place;
}

static void swim(int row, int col)
{
    struct shark shark = now.at[row][col];

    if (is_vertical(shark.direction))
        row = swim_along(row, rows - 1, shark);
    else
        col = swim_along(col, cols - 1, shark);
    if (shark.size > next.at[row][col].size)
        next.at[row][col] = shark;
}

/* The second grid keeps a shark that has arrived from meeting one that has yet to leave. */
static void swim_all(void)
{
    next = EMPTY;
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            if (now.at[row][col].size > 0)
                swim(row, col);
    now = next;
}

static bool read_sharks(int count)
{
    now = EMPTY;
    for (int i = 0; i < count; i++) {
        int row = 0;
        int col = 0;
        struct shark shark = {0};
        if (scanf("%d %d %d %d %d", &row, &col, &shark.speed, &shark.direction, &shark.size) != 5)
            return false;
        /* A whole trip there and back changes nothing. */
        shark.speed %= 2 * (is_vertical(shark.direction) ? rows - 1 : cols - 1);
        now.at[row - 1][col - 1] = shark;
    }
    return true;
}

int main(void)
{
    int count = 0;
    int caught = 0;

    if (scanf("%d %d %d", &rows, &cols, &count) != 3 || !read_sharks(count))
        return 1;
    for (int col = 0; col < cols; col++) {
        caught += catch_topmost(col);
        swim_all();
    }
    printf("%d\n", caught);
    return 0;
}
