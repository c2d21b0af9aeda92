#pragma once

#include "problem/problem.h"

/* The picture of a problem that draws none itself: each layer as a board, and the counters under them. */
void default_view(const struct stepper *stepper, const struct run *run, struct scene *scene);
