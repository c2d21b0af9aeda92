/* A plan holds the bombs and not the heights, each count at its square's top-left corner. The counts are negated, so
 * that 2^31 fits. Both conversions work in place, along the rows and then down the columns, and may wrap round. */
#include "problems/bomb/bomb.h"

/* Adds to (or with sign -1, takes from) each cell the one `up` rows and `left` columns before it. Forwards, that makes
 * running sums; backwards, it makes differences. */
static void combine(struct table grid, int up, int left, int sign)
{
    const int side = grid.rows;
    for (int i = up; i < side; i++) {
        uint32_t *row = (uint32_t *)row_of(grid, sign > 0 ? i : side - 1 + up - i);
        const uint32_t *before = row - (size_t)up * side;
        for (int j = left; j < side; j++) {
            int col = sign > 0 ? j : side - 1 + left - j;
            row[col] += (uint32_t)sign * before[col - left];
        }
    }
}

static void convert(struct table grid, int sum_over, int difference_over)
{
    combine(grid, 0, sum_over, +1);
    combine(grid, 0, difference_over, -1);
    combine(grid, sum_over, 0, +1);
    combine(grid, difference_over, 0, -1);
}

void bomb_to_plan(struct puzzle *puzzle)
{
    convert(puzzle->tables[GROUND], (int)puzzle->scalars[BOMB_M], 1);
}

void bomb_from_plan(struct puzzle *plan)
{
    struct table grid = plan->tables[GROUND];
    int blast = (int)plan->scalars[BOMB_M], centres = grid.rows - blast + 1;
    for (int row = 0; row < grid.rows; row++)
        for (int col = row < centres ? centres : 0; col < grid.cols; col++)
            *cell_of(grid, (struct cell){row, col}) = 0;
    convert(grid, 1, blast);
}
