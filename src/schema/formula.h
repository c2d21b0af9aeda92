/* Works out the formulas and ranges of a schema, given values for its scalars. */
#pragma once

#include "schema/schema.h"

struct range {
    int64_t least, most;
};

/* A formula ends with its text, or at the ".." or "," of a range. */
size_t formula_length(const char *formula);
int64_t evaluate(const struct schema *schema, const int64_t *scalars, const char *formula);

/* A bit for each scalar that a formula or a range names. It may be NULL. */
unsigned scalars_named(const struct schema *schema, const char *text);

/* The text of a field's range; NULL for symbols. */
const char *range_text(const struct field *field, enum limits limits);
/* Within a range's text: the formula of its upper bound, and the single value after this one, or NULL. */
const char *upper_bound(const char *range);
const char *next_single(const char *range);

/* The bounds that a range begins with, which leave out the single values that may follow. */
struct range bounds_of(const struct schema *schema, const int64_t *scalars, const char *range);
bool is_allowed(const struct schema *schema, const int64_t *scalars, const char *range, int64_t value);

static inline bool in_range(struct range range, int64_t value)
{
    return value >= range.least && value <= range.most;
}
