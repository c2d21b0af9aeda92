#pragma once

#include "problem/problem.h"

/* Adds one C file that accepts exactly the inputs that keep to a schema, as the judge would lay them out.
 * `special_rules` is the source that defines broken_rule; NULL if there is none. */
void add_validator(const struct schema *schema, const char *special_rules, struct buffer *code);

bool has_special_guarantee(const struct schema *schema);
