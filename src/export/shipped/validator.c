#include "export/shipped/validator.h"

enum { ACCEPTED = 42, REJECTED = 43, MOST_DIGITS = 18 };

static long long line = 1;

static void require(bool holds, const char *subject, const char *complaint)
{
    if (!holds) {
        fprintf(stderr, "line %lld: %s %s\n", line, subject, complaint);
        exit(REJECTED);
    }
}

static long long read_number(const struct limit *limit, long long also_allowed, int ending)
{
    int c = getchar(), digits = 0;
    bool negative = c == '-';
    long long value = 0;
    for (c = negative ? getchar() : c; c >= '0' && c <= '9' && digits < MOST_DIGITS; c = getchar(), digits++) {
        require(digits == 0 || value > 0, limit->name, "has a leading zero");
        value = value * 10 + (c - '0');
    }
    require(digits > 0 && !(negative && value == 0), limit->name, "is not a plain integer");
    require(c == ending, limit->name, ending == ' ' ? "must be followed by one space" : "must end its line");
    value = negative ? -value : value;
    require((value >= limit->least && value <= limit->most) || (also_allowed && value == also_allowed), limit->name,
            "is out of range");
    require(!limit->odd || value % 2 != 0, limit->name, "must be odd");
    line += ending == '\n';
    return value;
}

int main(void)
{
    static struct grid grid;
    for (int i = 0; i < format.field_count; i++) {
        grid.header[i] = read_number(&format.fields[i], 0, i + 1 < format.field_count ? ' ' : '\n');
        require(!format.fields[i].fits_grid || grid.header[i] <= grid.header[0], format.fields[i].name,
                "exceeds the grid");
    }
    grid.rows = grid.header[0];
    grid.cols = grid.header[format.cols_field];
    grid.cells = calloc((size_t)(grid.rows * grid.cols) + 1, sizeof *grid.cells);
    require(grid.cells != NULL, "the grid", "does not fit in memory");
    for (long long i = 0; i < grid.rows * grid.cols; i++)
        grid.cells[i] = read_number(&format.cell, format.special_cell, (i + 1) % grid.cols ? ' ' : '\n');
    require(getchar() == EOF, "the input", "goes on after the grid");
    const char *rule = broken_rule(&grid);
    require(rule == NULL, "the grid", rule ? rule : "");
    return ACCEPTED;
}
