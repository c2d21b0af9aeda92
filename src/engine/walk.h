/* Taking a run step by step, under the true rules or a model's. */
#pragma once

#include "engine/model.h"

/* `model` may be NULL for the true rules. The run needs neither it nor the puzzle afterwards. Release it with free. */
struct run *run_start(const gridstep_problem *problem, const struct puzzle *puzzle, const struct model *model,
                      struct error *error);
/* Takes a run back to step 0, given what it was started with. A search is not made again. */
void run_restart(const gridstep_problem *problem, const struct puzzle *puzzle, const struct model *model,
                 struct run *run);
enum advance run_step(const gridstep_problem *problem, struct run *run);
/* Goes on to a later step, or as far as there are steps. */
enum advance run_advance_to(const gridstep_problem *problem, struct run *run, uint64_t step);

/* The answer of a finished run, as a judge expects it. */
void run_answer(const gridstep_problem *problem, const struct run *run, struct buffer *answer);
