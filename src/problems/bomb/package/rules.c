#include "export/shipped/validator.h"

static long long cell_or_zero(struct table grid, long long row, long long col)
{
    return row < 0 || col < 0 ? 0 : grid.values[row * grid.cols + col];
}

/* The three terms that join a cell in a sum by inclusion and exclusion. */
static long long neighbours(struct table grid, long long row, long long col, long long away)
{
    return cell_or_zero(grid, row - away, col) + cell_or_zero(grid, row, col - away) -
           cell_or_zero(grid, row - away, col - away);
}

/* Turns the heights into differences, and those into the bombs of each square, by its top-left corner. */
const char *broken_rule(const long long *scalars, const struct table *tables)
{
    struct table grid = tables[0];
    long long side = grid.rows, blast = scalars[1];
    for (long long i = side * side - 1; i >= 0; i--)
        grid.values[i] = neighbours(grid, i / side, i % side, 1) - grid.values[i];
    for (long long i = 0; i < side * side; i++) {
        long long bombs = grid.values[i] += neighbours(grid, i / side, i % side, blast);
        if (bombs < 0 || (bombs > 0 && (i / side + blast > side || i % side + blast > side)))
            return "the grid cannot be made by bombs";
    }
    return NULL;
}
