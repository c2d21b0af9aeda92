/* The fast solvers against the stepper and the plain program in examples/, through the public functions, and on more
 * and larger inputs than the conformance suite tries. */
#include "support.h"

#include "plain/plain.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { SEEDS_PER_SHAPE = 300 };

/* One generated input, with what it takes to make it again. */
struct trial {
    const gridstep_problem *problem;
    const char *shape;
    uint64_t seed;
    uint32_t side;
    struct bytes input;
};

static void require(bool holds, const struct trial *trial, const char *complaint)
{
    if (!holds)
        fail_msg("gridstep gen %s --shape %s --seed %" PRIu64 " --size %" PRIu32 ": %s",
                 gridstep_problem_name(trial->problem), trial->shape, trial->seed, trial->side, complaint);
}

static void check_legal(const struct trial *trial)
{
    gridstep_source input = from_bytes(&trial->input);
    gridstep_error error;
    require(gridstep_validate(trial->problem, &input, NULL, &error) == GRIDSTEP_OK, trial, error.message);
}

static void check_plain_solution(const struct trial *trial, const char *answer)
{
    char *plain = plain_answer(gridstep_problem_name(trial->problem), trial->input.data);
    require(strcmp(plain, answer) == 0, trial, "the solver and the plain solution disagree");
    free(plain);
}

static uint64_t sum_of_numbers(const char *text)
{
    uint64_t sum = 0;
    for (char *end = NULL;; text = end) {
        sum += strtoull(text, &end, 10);
        if (end == text)
            return sum;
    }
}

/* The last total is the answer or, where the answer is a grid of counts, its sum. */
static void check_stepper(const struct trial *trial, const char *answer)
{
    gridstep_source input = from_bytes(&trial->input);
    gridstep_run *run = NULL;
    gridstep_error error;
    gridstep_step last = {0};

    require(gridstep_run_open(trial->problem, &input, &run, NULL, &error) == GRIDSTEP_OK, trial, error.message);
    for (gridstep_step step; gridstep_run_next(run, &step); last = step)
        require(step.number == last.number + 1, trial, "the steps do not count up from 1");
    require(last.total == sum_of_numbers(answer) && last.total_high == 0, trial, "the stepper and the solver disagree");
    gridstep_run_close(run);
}

static void try_input(const gridstep_problem *problem, const char *shape, uint64_t seed, uint32_t side)
{
    struct trial trial = {.problem = problem, .shape = shape, .seed = seed, .side = side};
    trial.input = generated(problem, shape, seed, side);
    check_legal(&trial);

    struct outcome outcome = solved(problem, from_bytes(&trial.input));
    require(outcome.error.code == GRIDSTEP_OK, &trial, outcome.error.message);
    check_plain_solution(&trial, outcome.output.data);
    check_stepper(&trial, outcome.output.data);
    outcome_free(&outcome);
    bytes_free(&trial.input);
}

static void try_every_shape(const gridstep_problem *problem, uint64_t seed, uint32_t side)
{
    for (size_t i = 0; gridstep_problem_shape(problem, i); i++)
        try_input(problem, gridstep_problem_shape(problem, i), seed, side);
}

static void odd_sides_agree(void **state)
{
    (void)state;
    const char *names[] = {"bomb", "dice", "shark", "tornado"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        for (uint32_t seed = 0; seed < SEEDS_PER_SHAPE; seed++)
            try_every_shape(problem_named(names[i]), seed, 3 + 2 * (seed % 9));
}

static void even_sides_agree(void **state)
{
    (void)state;
    const char *names[] = {"bomb", "dice", "shark"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        for (uint32_t seed = 0; seed < SEEDS_PER_SHAPE; seed++)
            try_every_shape(problem_named(names[i]), seed, 2 + 2 * (seed % 10));
}

/* Long legs and long rows take the solvers' vector and strip paths, with every length of leftover. */
static void larger_inputs_agree(void **state)
{
    (void)state;
    const uint32_t tornado_sides[] = {101, 127, 129, 257, 499};
    for (size_t i = 0; i < COUNT_OF(tornado_sides); i++)
        try_every_shape(problem_named("tornado"), i, tornado_sides[i]);
    for (uint32_t side = 21; side < 100; side += 2)
        try_every_shape(problem_named("tornado"), side, side);
    for (uint32_t side = 21; side < 140; side += 7)
        try_every_shape(problem_named("bomb"), side, side);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(odd_sides_agree),
        cmocka_unit_test(even_sides_agree),
        cmocka_unit_test(larger_inputs_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
