#include "engine/walk.h"

#include "base/memory.h"

struct run *run_start(const gridstep_problem *problem, const struct puzzle *puzzle, const void *rules,
                      struct error *error)
{
    struct run *run = allocate(problem->stepper->run_size(puzzle), 1);
    if (!run) {
        out_of_memory(error);
        return NULL;
    }
    run->puzzle = puzzle;
    problem->stepper->start(run, rules ? rules : problem->stepper->true_rules);
    return run;
}

enum advance run_step(const gridstep_problem *problem, struct run *run)
{
    enum advance advance = problem->stepper->step(run);
    run->step += advance == STEPPED;
    return advance;
}

enum advance run_advance_to(const gridstep_problem *problem, struct run *run, uint64_t step)
{
    const struct stepper *stepper = problem->stepper;
    enum advance advance = STEPPED;
    if (stepper->leap)
        stepper->leap(run, LESSER(step, (uint64_t)run->puzzle->header[stepper->step_count_field]));
    while (run->step < step && advance == STEPPED)
        advance = run_step(problem, run);
    return advance;
}

void run_answer(const gridstep_problem *problem, const struct run *run, struct buffer *answer)
{
    if (!problem->stepper->answer_at) {
        if (run->total.high) /* only wrong rules go below zero, and only true ones beyond 64 bits */
            buffer_add_total(answer, run->total);
        else
            buffer_add_number(answer, (int64_t)run->total.low);
        buffer_add_char(answer, '\n');
        return;
    }
    for (struct cell cell = {0}; cell.row < run->puzzle->rows; cell.row++)
        for (cell.col = 0; cell.col < run->puzzle->cols; cell.col++) {
            buffer_add_number(answer, problem->stepper->answer_at(run, cell));
            buffer_add_char(answer, cell.col + 1 < run->puzzle->cols ? ' ' : '\n');
        }
}
