/* The format that all problems share, a header line and a grid, and one such input held in memory. */
#pragma once

#include "base/error.h"

enum { HEADER_MOST = 3 };

enum limits { JUDGE_LIMITS, WIDE_LIMITS };

struct range {
    int64_t least, most;
};

struct header_field {
    const char *name;
    struct range range[2]; /* by enum limits */
    bool odd;
    bool fits_grid; /* at most the number of rows */
};

/* The one place where a problem's limits are declared. */
struct format {
    int field_count;
    struct header_field fields[HEADER_MOST]; /* the first is the number of rows */
    int cols_field;                          /* 0 for a square grid */
    struct text cell_name;
    struct range cell_range[2];
    uint32_t special_cell;    /* if not 0, a value allowed besides the range */
    struct text other_limits; /* what the solver checks itself, in words; may be empty */
};

struct puzzle {
    const struct format *format;
    int64_t header[HEADER_MOST];
    int rows, cols;
    uint32_t *cells; /* magnitudes, row by row */
};

static inline bool has_negative_cells(const struct format *format)
{
    return format->cell_range[WIDE_LIMITS].least < 0;
}

static inline size_t cell_count(const struct puzzle *puzzle)
{
    return (size_t)puzzle->rows * (size_t)puzzle->cols;
}

static inline uint32_t *cell_of(const struct puzzle *puzzle, struct cell cell)
{
    return &puzzle->cells[index_of(cell, puzzle->cols)];
}

static inline bool on_grid(const struct puzzle *puzzle, struct cell cell)
{
    return within(cell, puzzle->rows, puzzle->cols);
}

/* Sets rows and cols from the header. */
void puzzle_measure(struct puzzle *puzzle);
bool puzzle_allocate(struct puzzle *puzzle, struct error *error);
bool puzzle_copy(struct puzzle *copy, const struct puzzle *puzzle, struct error *error);
void puzzle_free(struct puzzle *puzzle);

/* Checks one header number, given those before it. */
bool check_header_field(const struct puzzle *puzzle, int index, enum limits limits, struct error *error);
