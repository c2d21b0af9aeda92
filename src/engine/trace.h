/* The JSON Lines of a trace; docs/trace.md describes them. */
#pragma once

#include "problem/problem.h"

void trace_start(const gridstep_problem *problem, const struct puzzle *puzzle, struct buffer *json);
void trace_step(const gridstep_problem *problem, const struct run *run, struct buffer *json);
void trace_end(const gridstep_problem *problem, const struct run *run, struct buffer *json);
