/* Cells and headings. Rows and columns count from 0, from the top left. */
#pragma once

#include "base/compiler.h"

struct cell {
    int row, col;
};

/* In clockwise order. */
enum heading { NORTH, EAST, SOUTH, WEST, HEADING_COUNT };

/* A negative number of quarters turns anticlockwise. */
static inline enum heading turned(enum heading heading, int quarters_clockwise)
{
    return (enum heading)(((int)heading + quarters_clockwise) & 3);
}

static inline struct cell moved(struct cell cell, enum heading heading, int distance)
{
    static const struct cell unit[] = {[NORTH] = {-1, 0}, [EAST] = {0, 1}, [SOUTH] = {1, 0}, [WEST] = {0, -1}};
    return (struct cell){cell.row + distance * unit[heading].row, cell.col + distance * unit[heading].col};
}

static inline bool same_cell(struct cell a, struct cell b)
{
    return a.row == b.row && a.col == b.col;
}

static inline bool within(struct cell cell, int rows, int cols)
{
    return cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < cols;
}

static inline size_t index_of(struct cell cell, int cols)
{
    return (size_t)cell.row * (size_t)cols + (size_t)cell.col;
}

static inline struct cell cell_at(size_t index, int cols)
{
    return (struct cell){(int)(index / (size_t)cols), (int)(index % (size_t)cols)};
}
