/* A schema in words. */
#pragma once

#include "schema/schema.h"

/* Room for anything that a schema spells. */
struct spelling {
    char text[64];
};

/* A symbol or a number, as the input has it. */
struct spelling spell_value(const struct field *field, int32_t value);
/* As people write it: "1,000", "R x C". */
struct spelling spell_formula(const char *formula);
/* What a guarantee counts: "2", or "between 1 and 5". */
struct spelling spell_counted(const struct field *field, const struct guarantee *guarantee, gridstep_language language);

/* Every limit and guarantee, as the items of a Markdown list, a line each. */
void describe_schema(const struct schema *schema, bool with_wide_limits, struct buffer *out);
