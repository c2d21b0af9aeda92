/* Breadth-first search, for regions and distances. The caller drives it, so that its own rules read as plain code:
 *
 *     flood_reach(&flood, start, 0);
 *     for (struct cell cell; flood_next(&flood, &cell);)
 *         if (is_unreached(&flood, next) && can_enter(next))
 *             flood_reach(&flood, next, *cell_of(flood.marks, cell) + 1);
 */
#pragma once

#include "base/table.h"

enum { UNREACHED = -1 };

struct flood {
    struct table marks; /* a distance or a label for each cell; UNREACHED to begin with */
    int32_t *queue;     /* room for every cell */
    int reached, visited;
};

/* False off the grid. */
static inline bool is_unreached(const struct flood *flood, struct cell cell)
{
    return on_grid(flood->marks, cell) && *cell_of(flood->marks, cell) == UNREACHED;
}

static inline void flood_reach(struct flood *flood, struct cell cell, int32_t mark)
{
    *cell_of(flood->marks, cell) = mark;
    flood->queue[flood->reached++] = (int32_t)index_of(cell, flood->marks.cols);
}

/* Gives the cells in the order in which they were reached. */
static inline bool flood_next(struct flood *flood, struct cell *cell)
{
    if (flood->visited == flood->reached)
        return false;
    *cell = cell_at((size_t)flood->queue[flood->visited++], flood->marks.cols);
    return true;
}

/* Unmarks what was reached, in time that does not depend on the size of the grid. */
void flood_forget(struct flood *flood);

/* Labels the cells that are joined to `start` and hold its value in `grid`, and returns their number. */
int flood_region(struct flood *flood, struct table grid, struct cell start, int32_t label, bool corners_join);

/* The first heading, clockwise from north, that leads one move nearer to where a flood of distances began. */
enum heading way_back(struct table distances, struct cell cell);
