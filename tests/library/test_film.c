/* An early step of a long run costs a few steps and no copy of the run, and winding anywhere finds the true state. */
#include "support.h"

#include "engine/film.h"
#include "engine/reading.h"
#include "engine/walk.h"

#include <stdlib.h>

static const char *const PROBLEMS[] = {"bomb", "dice", "shark", "tornado"};

static struct puzzle puzzle_of(const gridstep_problem *problem, const char *shape, uint32_t side)
{
    struct bytes input = generated(problem, shape, side, side);
    gridstep_source source = from_bytes(&input);
    struct puzzle puzzle;
    assert_true(
        read_input((struct reading_request){problem, WIDE_LIMITS, &source, .kept = &puzzle}, &(struct error){0}));
    bytes_free(&input);
    return puzzle;
}

static void show(struct film *film, uint64_t step)
{
    struct scene scene = {.viewport = {.rows = 5, .cols = 5}};
    film_scene(film, step, &scene);
    scene_free(&scene);
}

static struct {
    void (*play)(struct state *state);
    int calls;
} first_phase;

static void count_and_play(struct state *state)
{
    first_phase.calls++;
    first_phase.play(state);
}

static void expect_cheap_first_step(const char *name, const char *shape, int most_steps)
{
    gridstep_problem problem = *problem_named(name);
    struct stepper stepper = *problem.stepper;
    struct puzzle puzzle = puzzle_of(&problem, shape, 301);
    struct film film;
    first_phase.play = stepper.phases[0].play;
    first_phase.calls = 0;
    stepper.phases[0].play = count_and_play;
    stepper.leap = NULL; /* which would step uncounted */
    problem.stepper = &stepper;
    assert_true(film_open(&film, &problem, &puzzle, NULL, &(struct error){0}));
    show(&film, 1);
    show(&film, 0);
    assert_true(film.length > 100);
    assert_in_range(first_phase.calls, 1, most_steps);
    assert_int_equal(film.checkpoint_count, 1);
    assert_null(film.checkpoints[0]);
    film_close(&film);
    puzzle_free(&puzzle);
}

static void the_first_step_is_cheap(void **state)
{
    (void)state;
    expect_cheap_first_step("tornado", NULL, 1);
    expect_cheap_first_step("bomb", NULL, 1);
    expect_cheap_first_step("dice", "roaming", 1);
    expect_cheap_first_step("shark", "full", 21); /* it outgrows every fish in twenty meals */
}

static void expect_true_state(struct film *film, uint64_t step)
{
    struct run *run = run_start(film->problem, film->puzzle, NULL, &(struct error){0});
    run_advance_to(film->problem, run, step);
    show(film, step);
    assert_int_equal(film->run->step, step);
    assert_int_equal(film->run->total.low, run->total.low);
    assert_memory_equal(layer(state_of(film->run), 0).values, layer(state_of(run), 0).values,
                        run->size - run->layers[0].offset);
    assert_int_equal(run_step(film->problem, run) != STEPPED, step == film->length);
    free(run);
}

static void wind_about(const gridstep_problem *problem, const char *shape, uint32_t side)
{
    struct puzzle puzzle = puzzle_of(problem, shape, side);
    struct film film;
    uint64_t seed = side;
    assert_true(film_open(&film, problem, &puzzle, NULL, &(struct error){0}));
    for (int i = 0; i < 6; i++)
        expect_true_state(&film, i == 2 ? film.length : (uint64_t)draw(&seed, 0, (int64_t)film.length));
    expect_true_state(&film, 0);
    film_close(&film);
    puzzle_free(&puzzle);
}

static void lengths_and_states_are_those_of_a_plain_walk(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(PROBLEMS); i++) {
        const gridstep_problem *problem = problem_named(PROBLEMS[i]);
        for (size_t shape = 0; gridstep_problem_shape(problem, shape); shape++)
            for (uint32_t side = 3; side < 20; side += 4)
                wind_about(problem, gridstep_problem_shape(problem, shape), side);
        wind_about(problem, NULL, 131);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_step_is_cheap),
        cmocka_unit_test(lengths_and_states_are_those_of_a_plain_walk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
