/* What a problem's statement says beyond its lesson. */
#pragma once

#include "problem/problem.h"

/* As "- " items, a line each, from the format's own declarations. */
void add_limits(const gridstep_problem *problem, bool with_wide_limits, struct buffer *out);

/* Reads the example. Release the puzzle with puzzle_free. */
bool solve_example(const gridstep_problem *problem, struct puzzle *puzzle, struct buffer *answer, struct error *error);
