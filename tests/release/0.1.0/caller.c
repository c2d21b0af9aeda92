/* Calls libgridstep, from C or C++: solves an input held in memory, then follows it a step at a time.
 *
 *     cc caller.c $(pkg-config --cflags --libs gridstep)
 */
#include <gridstep.h>

#include <inttypes.h>
#include <stdio.h>

static const char BOARD[] = "3\n"
                            "9 0 2\n"
                            "3 0 0\n"
                            "1 0 1\n";

static gridstep_status print_answer(const gridstep_problem *problem, const gridstep_source *input,
                                    gridstep_error *error)
{
    gridstep_sink answer = {NULL, 0, NULL, NULL};
    gridstep_status status = gridstep_solve(problem, input, &answer, NULL, error);
    if (status != GRIDSTEP_OK)
        return status;
    printf("answer: %s", answer.data);
    gridstep_free(answer.data);
    return GRIDSTEP_OK;
}

static gridstep_status print_steps(const gridstep_problem *problem, const gridstep_source *input, gridstep_error *error)
{
    gridstep_run *run = NULL;
    gridstep_status status = gridstep_run_open(problem, input, &run, NULL, error);
    if (status != GRIDSTEP_OK)
        return status;
    gridstep_step step;
    while (gridstep_run_next(run, &step))
        printf("step %" PRIu64 ": row %" PRId32 ", col %" PRId32 ", total %" PRIu64 "\n", step.number, step.row,
               step.col, step.total);
    gridstep_run_close(run);
    return GRIDSTEP_OK;
}

int main(void)
{
    const gridstep_problem *shark = gridstep_problem_find("shark");
    gridstep_source input = {BOARD, sizeof BOARD - 1, NULL, NULL};
    gridstep_error error;

    if (print_answer(shark, &input, &error) != GRIDSTEP_OK || print_steps(shark, &input, &error) != GRIDSTEP_OK) {
        fprintf(stderr, "line %" PRIu64 ", column %" PRIu64 ": %s\n", error.line, error.column, error.message);
        return 1;
    }
    return 0;
}
