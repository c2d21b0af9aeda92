/* The slips that any number or table in the rules invites: one more, one less, a sign, two entries swapped. */
#pragma once

#include "problem/stepper.h"

int near_miss_count(const struct constant *constant);

/* Fills in the constant's `count` values. Returns false where this member makes no sense, or changes nothing. */
bool near_miss(const struct constant *constant, int member, int *values);

void describe_near_miss(const struct constant *constant, int member, struct buffer *out);
