/* Scalars that a user fixes when generating, as in "M=5,K=100". */
#pragma once

#include "schema/puzzle.h"

struct settings {
    unsigned set; /* a bit for each scalar */
    int64_t values[MOST_SCALARS];
};

static inline bool is_set(const struct settings *settings, int scalar)
{
    return settings->set >> scalar & 1;
}

/* `text` may be NULL. */
bool read_settings(const struct schema *schema, const char *text, struct settings *settings, struct error *error);

/* The least side from this one on that leaves the settings within their ranges, or the greatest that there is. */
int64_t side_with_room_for(const struct schema *schema, const struct settings *settings, int64_t side);

/* The other scalars give way: a shorter side may grow to `side`, and what depends on a setting comes within range. */
void apply_settings(struct puzzle *puzzle, const struct settings *settings, int side);
