/* A plan holds the bombs and not the heights, each count at its square's top-left corner. Both conversions work in
 * place, along the rows and then down the columns. */
#include "problems/bomb/bomb.h"

/* Adds to (or with sign -1, takes from) each cell the one `up` rows and `left` columns before it. Forwards, that makes
 * running sums; backwards, it makes differences. */
static void combine(struct puzzle *puzzle, int up, int left, int sign)
{
    const int side = puzzle->rows;
    for (int i = up; i < side; i++) {
        uint32_t *row = cell_of(puzzle, (struct cell){sign > 0 ? i : side - 1 + up - i, 0});
        const uint32_t *before = row - (size_t)up * side;
        for (int j = left; j < side; j++) {
            int col = sign > 0 ? j : side - 1 + left - j;
            row[col] += (uint32_t)sign * before[col - left];
        }
    }
}

static void convert(struct puzzle *puzzle, int sum_over, int difference_over)
{
    combine(puzzle, 0, sum_over, +1);
    combine(puzzle, 0, difference_over, -1);
    combine(puzzle, sum_over, 0, +1);
    combine(puzzle, difference_over, 0, -1);
}

void bomb_to_plan(struct puzzle *puzzle)
{
    convert(puzzle, (int)puzzle->header[BOMB_M], 1);
}

void bomb_from_plan(struct puzzle *plan)
{
    int blast = (int)plan->header[BOMB_M], centres = plan->rows - blast + 1;
    for (int row = 0; row < plan->rows; row++)
        for (int col = row < centres ? centres : 0; col < plan->cols; col++)
            *cell_of(plan, (struct cell){row, col}) = 0;
    convert(plan, 1, blast);
}
