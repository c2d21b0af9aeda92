#include "export/shipped/validator.h"

static long long cell_or_zero(const struct grid *grid, long long row, long long col)
{
    return row < 0 || col < 0 ? 0 : grid->cells[row * grid->cols + col];
}

/* The three terms that join a cell in a sum by inclusion and exclusion. */
static long long neighbours(const struct grid *grid, long long row, long long col, long long away)
{
    return cell_or_zero(grid, row - away, col) + cell_or_zero(grid, row, col - away) -
           cell_or_zero(grid, row - away, col - away);
}

/* Turns the heights into differences, and those into the bombs of each square, by its top-left corner. */
const char *broken_rule(const struct grid *grid)
{
    long long side = grid->rows, blast = grid->header[1];
    for (long long i = side * side - 1; i >= 0; i--)
        grid->cells[i] = neighbours(grid, i / side, i % side, 1) - grid->cells[i];
    for (long long i = 0; i < side * side; i++) {
        long long bombs = grid->cells[i] += neighbours(grid, i / side, i % side, blast);
        if (bombs < 0 || (bombs > 0 && (i / side + blast > side || i % side + blast > side)))
            return "cannot be made by bombs";
    }
    return NULL;
}
