/* An input, described as data: the one place where a problem's format and limits are declared.
 *
 * A formula is arithmetic on whole numbers and on the names of earlier scalars: "N", "R*C", "(N-1)/2", "2^N".
 * A range is formulas too: "1..N", or with single values after it, "0..6, 9", or only those, "-1, 1".
 * A scalar's range may also name a later scalar of its own line, if no other scalar's range names the first.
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
    /* In place of a range, as in ". # O", all of one length: the value is the index, and the first is the simplest. */
    const char *symbols;

    /* For scalars only. */
    bool odd;
    int multiple_of;
    const char *room;  /* a formula: the most that the guarantees leave room for, where the range allows more */
    bool is_side;      /* `gen --size` sets the longer of these; there may be two, of one range */
    bool stays_random; /* in the shape "largest", since more of it is not more work */
};

struct puzzle;

struct guarantee {
    enum guarantee_kind {
        EXACTLY_ONE = 1, /* of `value`, which is a `name` */
        COUNT_IN_RANGE,  /* of `value`, or of the values from there `up_to` a greater one */
        SUM_IN_RANGE,
        ALL_DISTINCT,    /* in the `field_count` fields from `first_field` on, which together are a `name` */
        DISTINCT_IN_ROW, /* each value is a `name`, and all the fields have one range */
        RIM_IS,          /* `value` */
        CENTRE_IS,       /* `value`, an amount of `name` */
        SPECIAL,         /* `name` is the whole sentence */
    } kind;
    int32_t value;
    struct text name;
    const char *range;
    int32_t up_to;
    int first_field, field_count;
    bool judge_only;
    /* For SPECIAL: called as each row is complete. NULL where a fast solver checks it instead.
     * This is the only kind that a line of scalars can have. */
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

/* The greatest of the values that an EXACTLY_ONE or a COUNT_IN_RANGE counts. */
static inline int32_t last_counted(const struct guarantee *guarantee)
{
    return guarantee->up_to ? guarantee->up_to : guarantee->value;
}

static inline bool is_counted(const struct guarantee *guarantee, int32_t value)
{
    return value >= guarantee->value && value <= last_counted(guarantee);
}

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
