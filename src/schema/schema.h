/* An input, described as data: the one place where a problem's format and limits are declared.
 *
 * A formula is arithmetic on whole numbers and on the names of earlier scalars: "N", "R*C", "(N-1)/2", "2^N".
 * A range is formulas too: "1..N", or with single values after it, "0..6, 9", or only those, "-1, 1".
 * Every array ends at its first empty entry. */
#pragma once

#include "base/table.h"
#include "base/text.h"

enum { MOST_PARTS = 6, MOST_FIELDS = 5, MOST_SCALARS = 8, MOST_GUARANTEES = 5 };

/* `validate` and `check` keep to the judge's limits. The other commands take the wide ones, where there are any. */
enum limits { JUDGE_LIMITS, WIDE_LIMITS };

/* A scalar, the cells of a grid, or a column of a list. */
struct field {
    const char *name;    /* the statement's letter; cells need none */
    const char *range;   /* within 32 bits, unless it is a scalar's */
    struct text meaning; /* of what is not a scalar */
    const char *wide_range;
    const char *symbols; /* in place of a range, as in ". # O": the value is the index, and the first is the simplest */

    /* For scalars only. */
    bool odd;
    int multiple_of;
    bool is_side;      /* `gen --size` sets the longer of these; there may be two */
    bool stays_random; /* in the shape "largest", since more of it is not more work */
};

struct puzzle;

struct guarantee {
    enum guarantee_kind {
        EXACTLY_ONE = 1, /* of `value`, which is a `name` */
        COUNT_IN_RANGE,  /* of `value` */
        SUM_IN_RANGE,
        ALL_DISTINCT, /* in the `field_count` fields from `first_field` on, which together are a `name` */
        RIM_IS,       /* `value` */
        CENTRE_IS,    /* `value`, an amount of `name` */
        SPECIAL,      /* `name` is the whole sentence */
    } kind;
    int32_t value;
    struct text name;
    const char *range;
    int first_field, field_count;
    bool judge_only;
    /* For SPECIAL: called as each row is complete. NULL where a fast solver checks it instead. */
    bool (*holds)(const struct puzzle *puzzle, int row);
};

struct part {
    enum part_kind {
        SCALARS = 1, /* one line, a number for each field */
        GRID,        /* `rows` lines of `cols` cells, which have no spaces between them if they are symbols */
        LIST,        /* `rows` lines, each with the fields once; or, given `cols`, over and over to that length */
        CASES,       /* `rows` times, a line with the first field and then a line with that many of the second */
    } kind;
    const char *name;        /* in the trace */
    const char *rows, *cols; /* formulas */
    struct text title;       /* of what is not a grid: "the list of sharks" */
    struct field fields[MOST_FIELDS];
    struct guarantee guarantees[MOST_GUARANTEES];
};

struct schema {
    struct part parts[MOST_PARTS];
};

int part_count(const struct schema *schema);
int field_count(const struct part *part);
int guarantee_count(const struct part *part);

/* Scalars are numbered in the order of the input, across its parts. */
int scalar_count(const struct schema *schema);
const struct field *scalar_field(const struct schema *schema, int scalar);
/* Both return -1 if there is none. */
int find_scalar(const struct schema *schema, const char *name, size_t length);
int side_scalar(const struct schema *schema, int which);

/* The index of the field that a column of a part's table holds. A row of CASES begins with its length. */
int field_in_column(const struct part *part, int col);

/* The word that a value stands for, in a field of symbols. It has no NUL of its own. */
struct symbol {
    const char *text;
    size_t length;
};

struct symbol symbol_of(const struct field *field, int32_t value);
