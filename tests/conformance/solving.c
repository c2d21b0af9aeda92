/* Three solutions must agree: `solve`, which may be a fast solver, the stepper, and the plain example. */
#include "conformance.h"

#include "engine/film.h"
#include "engine/generate.h"
#include "engine/trace.h"
#include "plain/plain.h"

enum { SEEDS_FOR_A_SHAPE = 30, SIDES_TRIED = 20 };

static void require_agreement(const struct puzzle *puzzle)
{
    struct buffer input = {0}, solved = {0}, stepped = {0};
    struct error error = {0};
    require(puzzle_texts(problem, puzzle, &input, &solved, &error), "%s in:\n%.2000s", error.detail.message,
            input.data);
    struct run *run = run_start(problem, puzzle, NULL, NO_ERROR);
    assert_non_null(run);
    for (uint64_t step = 1; run_step(problem, run) == STEPPED; step++)
        assert_int_equal(run->step, step);
    assert_int_equal(run_step(problem, run), FINISHED);
    run_answer(problem, run, &stepped);
    char *plain = plain_answer(problem->name, input.data);
    require(strcmp(buffer_text(&stepped), buffer_text(&solved)) == 0, "the stepper disagrees on:\n%.2000s", input.data);
    require(strcmp(plain, buffer_text(&solved)) == 0, "the plain solution disagrees on:\n%.2000s", input.data);
    free(plain);
    free(run);
    buffer_free(&input);
    buffer_free(&solved);
    buffer_free(&stepped);
}

static void try_recipe(gridstep_recipe recipe)
{
    struct puzzle puzzle;
    struct error error = {0};
    require(generate_puzzle(problem, &recipe, &puzzle, &error), "%s, side %u: %s", recipe.shape, recipe.side,
            error.detail.message);
    require_agreement(&puzzle);
    puzzle_free(&puzzle);
}

/* The largest inputs of some problems take seconds, so only a greater effort tries them. */
void every_shape_is_legal_and_three_solutions_agree(void **state)
{
    struct range sides = side_range(problem->schema, JUDGE_LIMITS);
    int64_t side_count = LESSER(sides.most - sides.least + 1, SIDES_TRIED);
    (void)state;
    for (const struct shape *shape = problem->shapes; shape->name; shape++) {
        for (int64_t seed = 0; seed < (int64_t)SEEDS_FOR_A_SHAPE * effort; seed++)
            try_recipe((gridstep_recipe){
                .seed = (uint64_t)seed,
                .shape = shape->name,
                .side = (uint32_t)nearest_side(problem->schema, (int)(sides.least + seed % side_count))});
        if (effort > 1 && shape->costly)
            try_recipe((gridstep_recipe){.shape = shape->name, .side = (uint32_t)sides.most});
        try_recipe((gridstep_recipe){.shape = shape->name});
    }
    try_recipe((gridstep_recipe){.shape = SMALLEST_SHAPE});
    if (effort > 1)
        try_recipe((gridstep_recipe){.shape = LARGEST_SHAPE});
}

static void try_text(const char *name, const char *text)
{
    struct puzzle puzzle;
    struct error error = {0};
    struct buffer written = {0}, answer = {0};
    require(parse_puzzle(problem, text, &puzzle, &error), "%s: %s", name, error.detail.message);
    assert_true(puzzle_texts(problem, &puzzle, &written, &answer, &error));
    assert_string_equal(written.data, text);
    require_agreement(&puzzle);
    puzzle_free(&puzzle);
    buffer_free(&written);
    buffer_free(&answer);
}

void the_example_and_the_probes_are_legal_and_agree(void **state)
{
    (void)state;
    try_text("the example", problem->example);
    for (const struct probe *probe = problem->probes; probe->id; probe++)
        try_text(probe->id, probe->input);
}

static void require_same_step(const struct run *a, const struct run *b)
{
    struct buffer of_a = {0}, of_b = {0};
    trace_step(problem, a, &of_a);
    trace_step(problem, b, &of_b);
    assert_string_equal(buffer_text(&of_a), buffer_text(&of_b));
    buffer_free(&of_a);
    buffer_free(&of_b);
}

static struct run *moved_elsewhere(struct run *run)
{
    size_t size = run->size;
    struct run *copy = malloc(size);
    assert_non_null(copy);
    memcpy(copy, run, size);
    for (volatile char *byte = (char *)run; byte < (char *)run + size; byte++)
        *byte = 0x55;
    free(run);
    return copy;
}

void a_copy_of_a_run_goes_on_alike_anywhere(void **state)
{
    struct puzzle puzzle;
    (void)state;
    assert_true(parse_puzzle(problem, problem->example, &puzzle, NO_ERROR));
    struct run *fixed = run_start(problem, &puzzle, NULL, NO_ERROR),
               *moving = run_start(problem, &puzzle, NULL, NO_ERROR);
    assert_true(fixed && moving);
    puzzle_free(&puzzle);
    while (run_step(problem, fixed) == STEPPED) {
        moving = moved_elsewhere(moving);
        assert_int_equal(run_step(problem, moving), STEPPED);
        require_same_step(fixed, moving);
    }
    assert_true(fixed && fixed->step > 0);
    free(fixed);
    free(moving);
}

static void require_film_to_match(struct film *film, const struct puzzle *puzzle, uint64_t step)
{
    struct scene scene = {.viewport = {.rows = 9, .cols = 9}};
    struct run *run = run_start(problem, puzzle, NULL, NO_ERROR);
    for (uint64_t i = 0; i < step; i++)
        assert_int_equal(run_step(problem, run), STEPPED);
    film_scene(film, step, &scene);
    require_same_step(film->run, run);
    scene_free(&scene);
    free(run);
}

void seeking_either_way_matches_walking(void **state)
{
    struct random random = {1};
    (void)state;
    for (size_t shape = 0; shape < 4; shape++) {
        struct test_case test;
        struct film film;
        assert_true(draw_case(problem, shape, shape, 151, &test, NO_ERROR));
        assert_true(film_open(&film, problem, &test.puzzle, NULL, NO_ERROR));
        for (int i = 0; i < 8 && film.length > 0; i++)
            require_film_to_match(&film, &test.puzzle,
                                  i ? (uint64_t)random_between(&random, 1, (int64_t)film.length) : film.length);
        film_close(&film);
        puzzle_free(&test.puzzle);
    }
}
