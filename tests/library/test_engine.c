/* Cases, shrinking, diagnosis and seeking, for every problem, with models standing in for programs. */
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>
#undef fail /* the library has its own */

#include "engine/diagnose.h"
#include "engine/film.h"
#include "engine/shrink.h"
#include "engine/walk.h"

/* A wrong program, which may also be off by one on every input with a given number of rows. */
struct impostor {
    const gridstep_problem *problem;
    struct model model;
    int quirky_rows;
    struct evidence evidence;
};

static struct behaviour behaviour_under(const gridstep_problem *problem, struct model model,
                                        const struct puzzle *puzzle)
{
    struct behaviour behaviour;
    assert_true(predict(problem, &model, puzzle, &behaviour, &(struct error){0}));
    return behaviour;
}

static bool is_wrong_on(struct impostor *impostor, const struct puzzle *puzzle)
{
    struct behaviour seen = behaviour_under(impostor->problem, impostor->model, puzzle);
    seen.answer_hash += puzzle->rows == impostor->quirky_rows;
    bool wrong = !same_behaviour(seen, behaviour_under(impostor->problem, (struct model){0}, puzzle));
    evidence_add(&impostor->evidence, puzzle, seen, wrong);
    return wrong;
}

static bool observe(void *impostor, const struct puzzle *puzzle, bool should_end)
{
    (void)should_end;
    is_wrong_on(impostor, puzzle);
    return true;
}

static struct impostor impostor_of(const gridstep_problem *problem, const struct mistake *mistake)
{
    struct impostor impostor = {problem, .model.parts[0].mistake = mistake};
    while (!rules_of(problem, &impostor.model, &(struct any_rules){0}))
        impostor.model.parts[0].member++;
    return impostor;
}

static const struct mistake *name_given_to(struct impostor impostor, const struct case_list *cases)
{
    struct diagnosis diagnosis;
    size_t exposing = 0;
    while (exposing < cases->fixed_count && !is_wrong_on(&impostor, &cases->fixed[exposing].puzzle))
        exposing++;
    assert_true(exposing < cases->fixed_count);
    assert_true(
        diagnose((struct suspect){&impostor.evidence, observe, &impostor, cases, 10}, &diagnosis, &(struct error){0}));
    evidence_free(&impostor.evidence);
    assert_null(diagnosis.model.parts[1].mistake);
    return diagnosis.model.parts[0].mistake;
}

static void every_mistake_is_exposed_and_named_but_a_near_miss_is_not(void **state)
{
    (void)state;
    for (const gridstep_problem *const *problem = problem_registry; *problem; problem++) {
        struct case_list cases = {.problem = *problem, .seed = 1};
        assert_true(case_list_add_aimed(&cases, &(struct error){0}));
        for (const struct mistake *mistake = (*problem)->mistakes; mistake->id; mistake++)
            assert_ptr_equal(name_given_to(impostor_of(*problem, mistake), &cases), mistake);
        struct impostor near_miss = impostor_of(*problem, (*problem)->mistakes);
        near_miss.quirky_rows = cases.fixed[cases.fixed_count - 1].puzzle.rows;
        assert_null(name_given_to(near_miss, &cases));
        case_list_free(&cases);
    }
}

static enum trial_result try_impostor(void *impostor, const struct puzzle *puzzle)
{
    struct buffer input = {0}, answer = {0};
    assert_true(puzzle_texts(((struct impostor *)impostor)->problem, puzzle, &input, &answer, &(struct error){0}));
    buffer_free(&input);
    buffer_free(&answer);
    return is_wrong_on(impostor, puzzle) ? STILL_FAILS : DOES_NOT_FAIL;
}

static void a_large_failure_shrinks_to_three_by_three(void **state)
{
    (void)state;
    for (const gridstep_problem *const *problem = problem_registry; *problem; problem++) {
        struct impostor impostor = impostor_of(*problem, (*problem)->mistakes);
        struct test_case test = {0};
        size_t drawn = 0;
        do {
            puzzle_free(&test.puzzle);
            assert_true(++drawn < 100 && draw_case(*problem, drawn, drawn, 15, &test, &(struct error){0}));
        } while (!is_wrong_on(&impostor, &test.puzzle));
        assert_true(shrink(*problem, &test.puzzle, (struct shrink_oracle){try_impostor, &impostor, 1, 3000},
                           &(struct error){0}));
        assert_true(is_wrong_on(&impostor, &test.puzzle));
        assert_in_range(GREATER(test.puzzle.rows, test.puzzle.cols), 1, 3);
        puzzle_free(&test.puzzle);
        evidence_free(&impostor.evidence);
    }
}

static void assert_film_matches_walking(struct film *film, uint64_t step)
{
    struct scene scene = {.viewport = {.rows = 9, .cols = 9}};
    struct buffer sought = {0}, walked = {0};
    struct run *run = run_start(film->problem, film->run->puzzle, NULL, &(struct error){0});
    for (uint64_t i = 0; i < step; i++)
        assert_int_equal(run_step(film->problem, run), STEPPED);
    film_scene(film, step, &scene);
    trace_step(film->problem, film->run, &sought);
    trace_step(film->problem, run, &walked);
    assert_string_equal(buffer_text(&sought), buffer_text(&walked));
    buffer_free(&sought);
    buffer_free(&walked);
    scene_free(&scene);
    free(run);
}

static void seeking_either_way_matches_walking(void **state)
{
    struct random random = {1};
    (void)state;
    for (const gridstep_problem *const *problem = problem_registry; *problem; problem++)
        for (size_t shape = 0; shape < 4; shape++) {
            struct test_case test;
            struct film film;
            assert_true(draw_case(*problem, shape, shape, 151, &test, &(struct error){0}));
            assert_true(film_open(&film, *problem, &test.puzzle, NULL, &(struct error){0}));
            for (int i = 0; i < 8 && film.length > 0; i++)
                assert_film_matches_walking(&film, i ? (uint64_t)random_between(&random, 1, (int64_t)film.length)
                                                     : film.length);
            film_close(&film);
            puzzle_free(&test.puzzle);
        }
}

static void words_agree_with_their_numbers(void **state)
{
    char text[128];
    (void)state;
    write_into(text, GRIDSTEP_ENGLISH, "{0} {0:bomb/bombs}, {1,} {1:bomb/bombs}, {2}", 1, -1234567, "{0}");
    assert_string_equal(text, "1 bomb, -1,234,567 bombs, {0}");
    write_into(text, GRIDSTEP_KOREAN, "{0}{0:이/가} {1}{1:이/가} {0}{0:으로/로} {2}{2:으로/로} {3}{3:을/를}", 3, 2, 7,
               "동쪽");
    assert_string_equal(text, "3이 2가 3으로 7로 동쪽을");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mistake_is_exposed_and_named_but_a_near_miss_is_not),
        cmocka_unit_test(a_large_failure_shrinks_to_three_by_three),
        cmocka_unit_test(seeking_either_way_matches_walking),
        cmocka_unit_test(words_agree_with_their_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
