#include "grid/flood.h"

#include "grid/headings.h"

void flood_forget(struct flood *flood)
{
    while (flood->reached > 0)
        flood->marks.values[flood->queue[--flood->reached]] = UNREACHED;
    flood->visited = 0;
}

int flood_region(struct flood *flood, struct table grid, struct cell start, int32_t label, bool corners_join)
{
    int before = flood->reached;
    flood_reach(flood, start, label);
    for (struct cell cell; flood_next(flood, &cell);)
        for (int point = 0; point < POINT_COUNT; point += corners_join ? 1 : 2) {
            struct cell next = moved_to_point(cell, point, 1);
            if (is_unreached(flood, next) && *cell_of(grid, next) == *cell_of(grid, start))
                flood_reach(flood, next, label);
        }
    return flood->reached - before;
}

static bool is_nearer(struct table distances, struct cell cell, struct cell than)
{
    return on_grid(distances, cell) && *cell_of(distances, cell) == *cell_of(distances, than) - 1;
}

enum heading way_back(struct table distances, struct cell cell)
{
    enum heading back = NORTH;
    while (back < WEST && !is_nearer(distances, moved(cell, back, 1), cell))
        back++;
    return back;
}
