/* Taking a run step by step, under the true rules or altered ones. */
#pragma once

#include "problem/problem.h"

/* `rules` may be NULL for the true ones. The puzzle and the rules outlive the run, which is released with free. */
struct run *run_start(const gridstep_problem *problem, const struct puzzle *puzzle, const void *rules,
                      struct error *error);
enum advance run_step(const gridstep_problem *problem, struct run *run);
/* Goes on to a later step, or as far as there are steps. */
enum advance run_advance_to(const gridstep_problem *problem, struct run *run, uint64_t step);

/* The answer of a finished run, as the solver prints it. */
void run_answer(const gridstep_problem *problem, const struct run *run, struct buffer *answer);

/* The lines of a trace. */
void trace_start(const gridstep_problem *problem, const struct run *run, struct buffer *json);
void trace_step(const gridstep_problem *problem, const struct run *run, struct buffer *json);
void trace_end(const gridstep_problem *problem, const struct run *run, struct buffer *json);
