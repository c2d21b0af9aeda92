/* Runs under the sanitizers, where the runner has them. */
#pragma once

#include "check/state.h"

/* Each returns whether a sanitizer reported anything on this puzzle. */
bool add_sanitizer_finding(struct check *check, const struct puzzle *puzzle, struct buffer *out);
bool warn_of_undefined_behaviour(struct check *check, const struct puzzle *puzzle);

/* The stage that follows a pass. */
bool look_for_undefined_behaviour(struct check *check);
