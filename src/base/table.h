/* Rows of numbers in memory that someone else owns: a grid, or a list with a column for each field. */
#pragma once

#include "base/cell.h"

#include <string.h>

struct table {
    int rows, cols;
    int32_t *values; /* row by row */
};

static inline size_t cell_count(struct table table)
{
    return (size_t)table.rows * (size_t)table.cols;
}

static inline bool on_grid(struct table table, struct cell cell)
{
    return within(cell, table.rows, table.cols);
}

static inline int32_t *cell_of(struct table table, struct cell cell)
{
    return &table.values[index_of(cell, table.cols)];
}

static inline int32_t *row_of(struct table table, int row)
{
    return cell_of(table, (struct cell){row, 0});
}

static inline bool on_rim(struct table table, struct cell cell)
{
    return cell.row == 0 || cell.col == 0 || cell.row == table.rows - 1 || cell.col == table.cols - 1;
}

static inline struct cell centre_of(struct table table)
{
    return (struct cell){table.rows / 2, table.cols / 2};
}

static inline void fill_table(struct table table, int32_t value)
{
    for (size_t i = 0; i < cell_count(table); i++)
        table.values[i] = value;
}

/* Both are of one size. */
static inline void copy_table(struct table to, struct table from)
{
    memcpy(to.values, from.values, cell_count(from) * sizeof *from.values);
}

static inline size_t count_of_value(struct table table, int32_t value)
{
    size_t count = 0;
    for (size_t i = 0; i < cell_count(table); i++)
        count += table.values[i] == value;
    return count;
}

/* The first cell that holds the value; off the grid if none does. */
static inline struct cell find_value(struct table table, int32_t value)
{
    size_t index = 0;
    while (index < cell_count(table) && table.values[index] != value)
        index++;
    return cell_at(index, table.cols);
}
