/* One input, held in memory. */
#pragma once

#include "base/error.h"
#include "schema/formula.h"

struct puzzle {
    const struct schema *schema;
    int64_t scalars[MOST_SCALARS];
    struct table tables[MOST_PARTS]; /* by part; empty for a line of scalars. A row of CASES is padded with zeros. */
};

/* Sets the size of a part's table from the scalars. */
void measure_table(struct puzzle *puzzle, int part);
/* These measure as well. The values start at 0. */
bool allocate_table(struct puzzle *puzzle, int part, struct error *error);
bool puzzle_allocate(struct puzzle *puzzle, struct error *error);
/* The copy can be freed whatever this returns. */
bool puzzle_copy(struct puzzle *copy, const struct puzzle *puzzle, struct error *error);
void puzzle_free(struct puzzle *puzzle);

static inline void swap_puzzles(struct puzzle *a, struct puzzle *b)
{
    struct puzzle kept = *a;
    *a = *b;
    *b = kept;
}

/* The first part that is not a line of scalars. */
int first_table(const struct schema *schema);
/* How many values of a row are in use. */
int row_length(const struct puzzle *puzzle, int part, int row);
/* In all its tables: how much there is to read and to keep, which need not be what it costs to run. */
uint64_t value_count(const struct puzzle *puzzle);

/* A field's bounds, given this puzzle's scalars. */
struct range range_of(const struct puzzle *puzzle, const struct field *field, enum limits limits);
/* The value nearest to 0 within the judge's bounds. */
int32_t simplest_value(const struct puzzle *puzzle, const struct field *field);

/* How large a puzzle is, as people say it: "4 x 5", or "N = 7" where there is no grid. */
struct size {
    int rows, cols;
    const char *name; /* of the one side; NULL if there are two, or none */
};

struct size size_of(const struct puzzle *puzzle);
void add_size(struct buffer *out, struct size size);

static inline int64_t area_of(struct size size)
{
    return (int64_t)size.rows * size.cols;
}

static inline bool same_size(struct size a, struct size b)
{
    return a.rows == b.rows && a.cols == b.cols;
}
