#include "export/shipped/validator.h"

const char *broken_rule(const struct grid *grid)
{
    return grid->cells[grid->rows * grid->cols / 2] != 0 ? "has sand on its centre" : NULL;
}
