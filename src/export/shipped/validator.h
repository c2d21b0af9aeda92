/* A strict input validator: single spaces, a newline after each line, and nothing else. It exits with 42 to accept. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#pragma GCC diagnostic ignored "-Wunused-function" /* no input needs every check below */

enum { ACCEPTED = 42, REJECTED = 43, MOST_DIGITS = 18 };

struct table {
    long long rows, cols, *values;
};

/* The problem's special guarantees, if it has any: says which one the input breaks, or returns NULL. It is given the
 * input's scalars and its tables in order, and may overwrite the values. */
const char *broken_rule(const long long *scalars, const struct table *tables);

static long long line_number = 1;

static inline void require(bool holds, const char *subject, const char *complaint)
{
    if (!holds) {
        fprintf(stderr, "line %lld: %s %s\n", line_number, subject, complaint);
        exit(REJECTED);
    }
}

static inline void read_ending(int ending)
{
    require(getchar() == ending, "a value", ending == ' ' ? "must be followed by one space" : "must end its line");
    line_number += ending == '\n';
}

static inline long long read_number(const char *name)
{
    int c = getchar(), digits = 0;
    bool negative = c == '-';
    long long value = 0;
    for (c = negative ? getchar() : c; c >= '0' && c <= '9' && digits < MOST_DIGITS; c = getchar(), digits++) {
        require(digits == 0 || value > 0, name, "has a leading zero");
        value = value * 10 + (c - '0');
    }
    require(digits > 0 && !(negative && value == 0), name, "is not a plain integer");
    ungetc(c, stdin);
    return negative ? -value : value;
}

/* Its place among the symbols, which are all of one length and have a space between them. */
static inline long long read_symbol(const char *name, const char *symbols)
{
    char word[8];
    size_t length = strcspn(symbols, " "), index = 0;
    require(length <= sizeof word && fread(word, 1, length, stdin) == length, name, "is missing");
    while (index * (length + 1) < strlen(symbols) && memcmp(symbols + index * (length + 1), word, length) != 0)
        index++;
    require(index * (length + 1) < strlen(symbols), name, "is not one of the symbols");
    return (long long)index;
}

static inline struct table new_table(long long rows, long long cols)
{
    struct table table = {rows, cols, calloc((size_t)(rows * cols) + 1, sizeof(long long))};
    require(table.values != NULL, "the input", "does not fit in memory");
    return table;
}

static inline long long count_of(struct table table, long long least, long long most)
{
    long long count = 0;
    for (long long i = 0; i < table.rows * table.cols; i++)
        count += table.values[i] >= least && table.values[i] <= most;
    return count;
}

static inline long long sum_of(struct table table)
{
    long long sum = 0;
    for (long long i = 0; i < table.rows * table.cols; i++)
        sum += table.values[i];
    return sum;
}

static inline bool rim_is(struct table table, long long value)
{
    for (long long i = 0; i < table.rows * table.cols; i++) {
        long long row = i / table.cols, col = i % table.cols;
        if ((row == 0 || col == 0 || row == table.rows - 1 || col == table.cols - 1) && table.values[i] != value)
            return false;
    }
    return true;
}

/* Records are `stride` values long, and are compared in `count` of them from `first` on. */
static inline bool all_distinct(struct table table, int stride, int first, int count)
{
    for (long long a = first; a < table.rows * table.cols; a += stride)
        for (long long b = first; b < a; b += stride)
            if (table.values[a] == table.values[b] &&
                memcmp(table.values + a, table.values + b, (size_t)count * sizeof(long long)) == 0)
                return false;
    return true;
}

static inline bool rows_distinct(struct table table)
{
    for (long long row = 0; row < table.rows; row++)
        if (!all_distinct((struct table){1, table.cols, table.values + row * table.cols}, 1, 0, 1))
            return false;
    return true;
}
