/* Holds one table to its guarantees as its values stream by, so that an error can point at the value that breaks one.
 * The errors have no position: the caller knows it. */
#pragma once

#include "schema/puzzle.h"
#include "schema/span.h"

struct guard {
    const struct puzzle *puzzle;
    int part, count;
    struct watch {
        const struct guarantee *guarantee;
        int64_t tally; /* a count, a sum, or the key of the row in hand */
        struct cell first;
        uint64_t *lines; /* where each key was last seen: a line, or for DISTINCT_IN_ROW a row from 1 */
    } watches[MOST_GUARANTEES];
};

/* Returns false if memory runs out. Call guard_close whatever it returns. */
bool guard_open(struct guard *guard, const struct puzzle *puzzle, int part, enum limits limits);
void guard_close(struct guard *guard);

/* On failure, `offender` is an offset in the span. */
bool guard_span(struct guard *guard, const struct span *span, uint64_t line, int *offender, struct error *error);
/* Once the table is complete. */
bool guard_finish(const struct guard *guard, struct error *error);

/* Once a line of scalars is complete. */
bool guard_scalars(const struct puzzle *puzzle, int part, enum limits limits, struct error *error);
/* Whether a special guarantee needs the tables to be kept. */
bool looks_back(const struct schema *schema);

/* A key is a number for each way to fill the fields that must be distinct, built up by adding one field after another
 * to 0. That of DISTINCT_IN_ROW is one value. */
static inline int key_length(const struct guarantee *guarantee)
{
    return guarantee->kind == DISTINCT_IN_ROW ? 1 : guarantee->field_count;
}

int64_t key_count(const struct puzzle *puzzle, int part, const struct guarantee *guarantee);

static inline int64_t extend_key(int64_t key, struct range range, int32_t value)
{
    return key * (range.most - range.least + 1) + value - range.least;
}
