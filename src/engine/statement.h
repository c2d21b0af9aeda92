/* What a problem's statement says beyond its lesson. */
#pragma once

#include "problem/problem.h"
#include "schema/describe.h"

/* As "- " items, a line each, from the schema. */
void add_limits(const gridstep_problem *problem, bool with_wide_limits, struct buffer *out);

/* In seconds, as in "2" or "0.25". */
struct spelling time_limit_of(const gridstep_problem *problem);

/* Reads the example. Release the puzzle with puzzle_free. */
bool solve_example(const gridstep_problem *problem, struct puzzle *puzzle, struct buffer *answer, struct error *error);
