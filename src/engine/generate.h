#pragma once

#include "problem/problem.h"

/* Every problem also has these two shapes: "random" at the ends of the judge's limits. */
#define SMALLEST_SHAPE "smallest"
#define LARGEST_SHAPE "largest"

size_t own_shape_count(const gridstep_problem *problem);
/* NULL past the last. */
const char *shape_name(const gridstep_problem *problem, size_t index);

/* Makes a plan, as a shape or a change has left it, into an input. `random` may be NULL. */
bool finish_plan(const gridstep_problem *problem, struct puzzle *plan, struct random *random, struct error *error);

bool generate_puzzle(const gridstep_problem *problem, const gridstep_recipe *recipe, struct puzzle *puzzle,
                     struct error *error);
