/* A strict input validator: single spaces, a newline after each row, and nothing else. It exits with 42 to accept. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

struct limit {
    const char *name;
    long long least, most;
    bool odd, fits_grid;
};

struct format {
    int field_count;
    struct limit fields[3];
    int cols_field;
    struct limit cell;
    long long special_cell; /* if not 0, allowed besides the range */
};

struct grid {
    long long header[3], rows, cols, *cells;
};

extern const struct format format;

/* The problem's own rules: says which one the grid breaks, or returns NULL. It may overwrite the cells. */
const char *broken_rule(const struct grid *grid);
