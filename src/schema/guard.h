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
        uint64_t *lines; /* where each key has been seen */
    } watches[MOST_GUARANTEES];
};

/* Returns false if memory runs out. Call guard_close whatever it returns. */
bool guard_open(struct guard *guard, const struct puzzle *puzzle, int part, enum limits limits);
void guard_close(struct guard *guard);

/* On failure, `offender` is an offset in the span. */
bool guard_span(struct guard *guard, const struct span *span, uint64_t line, int *offender, struct error *error);
/* Once the table is complete. */
bool guard_finish(const struct guard *guard, struct error *error);

/* For ALL_DISTINCT: a number for each way to fill its fields, built up by adding one field after another to 0. */
int64_t key_count(const struct puzzle *puzzle, int part, const struct guarantee *guarantee);

static inline int64_t extend_key(int64_t key, struct range range, int32_t value)
{
    return key * (range.most - range.least + 1) + value - range.least;
}
