#include "grid/gravity.h"

#include "grid/headings.h"

static void settle_line(struct table grid, struct cell floor, enum heading up, int32_t empty, int32_t fixed)
{
    for (struct cell cell = floor; on_grid(grid, cell); cell = moved(cell, up, 1)) {
        int32_t value = *cell_of(grid, cell);
        if (value == empty)
            continue;
        struct cell landing = value == fixed ? cell : floor;
        *cell_of(grid, cell) = empty;
        *cell_of(grid, landing) = value;
        floor = moved(landing, up, 1);
    }
}

void let_fall(struct table grid, enum heading heading, int32_t empty, int32_t fixed)
{
    struct cell floor = {heading == SOUTH ? grid.rows - 1 : 0, heading == EAST ? grid.cols - 1 : 0};
    for (; on_grid(grid, floor); floor = moved(floor, is_upright(heading) ? EAST : SOUTH, 1))
        settle_line(grid, floor, reversed(heading), empty, fixed);
}
