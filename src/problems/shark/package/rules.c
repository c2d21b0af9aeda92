#include "export/shipped/validator.h"

const char *broken_rule(const struct grid *grid)
{
    int sharks = 0;
    for (long long i = 0; i < grid->rows * grid->cols; i++)
        sharks += grid->cells[i] == format.special_cell;
    return sharks != 1 ? "must have exactly one shark" : NULL;
}
