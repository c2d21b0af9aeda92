/* Holding a puzzle's scalars to their limits. */
#pragma once

#include "schema/puzzle.h"

/* Checks one scalar, given those that its range names. The error has no position. */
bool check_scalar(const struct puzzle *puzzle, int scalar, enum limits limits, struct error *error);
/* Checks those that waited for this one, itself included. On failure, `offender` is the one to blame. */
bool check_scalars_due(const struct puzzle *puzzle, int scalar, enum limits limits, int *offender, struct error *error);
bool check_scalars(const struct puzzle *puzzle, enum limits limits, struct error *error);

/* The scalar after which this one can be checked: itself, unless its range names a later one. */
int due_after(const struct schema *schema, int scalar);

/* A scalar's bounds, less what the guarantees leave no room for. */
struct range usable_range(const struct puzzle *puzzle, int scalar, enum limits limits);
/* The widest bounds that a scalar has, whatever the others are. */
struct range outer_range(const struct schema *schema, int scalar, enum limits limits);

/* The greatest value up to this one that is odd, or a multiple, as the field requires. */
int64_t rounded_down(const struct field *field, int64_t value);

/* Brings each scalar that depends on others back within its usable range, but for those that have a bit in `fixed`. */
void settle_scalars(struct puzzle *puzzle, unsigned fixed);

/* Whether any size, range or guarantee names this scalar, so that it cannot change alone. */
bool has_dependants(const struct schema *schema, int scalar);

/* The sides that a puzzle can have; 0 to 0 if the schema has none. */
struct range side_range(const struct schema *schema, enum limits limits);
/* The nearest side that the judge allows. */
int nearest_side(const struct schema *schema, int side);
/* The longer of its sides; 0 if the schema has none. */
int side_of(const struct puzzle *puzzle);
