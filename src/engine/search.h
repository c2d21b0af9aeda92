/* The one driver for problems that ask for the best of many choices. */
#pragma once

#include "problem/problem.h"

/* Gives a run that has just started its plan. Fails for want of memory, or if the best plan is too long to hold. */
bool find_best_plan(const struct stepper *stepper, struct run *run, struct error *error);

/* Sets the choice that the plan makes next. */
void follow_plan(const struct search *search, struct run *run);
