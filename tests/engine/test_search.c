/* The search driver and the forms of an answer, on a toy: give each number a sign, and come nearest to 0. */
#include "testing.h"

#include "base/random.h"
#include "engine/cases.h"
#include "engine/walk.h"

static const struct schema schema = {{
    {SCALARS, .fields = {{"N", "1..50", .is_side = true}}},
    {LIST, "numbers", "1", "N", .title = {"the numbers", "수열"},
     .fields = {{.range = "0..9", .meaning = {"n", "수"}}}},
}};

enum { NUMBERS };

struct state {
    struct run run;
    char signs[51];
};

static int next_number(const struct state *sum)
{
    return layer(sum, NUMBERS).values[sum->run.step];
}

/* A zero offers no choice. */
static int choice_count(const struct state *sum)
{
    return next_number(sum) == 0 ? 1 : 2;
}

static void add(struct state *sum)
{
    sum->signs[sum->run.step] = "PM"[sum->run.choice];
    add_to_total(sum, sum->run.choice ? -next_number(sum) : next_number(sum));
}

static bool score(const struct state *sum, int64_t *distance)
{
    *distance = llabs((int64_t)sum->run.total.low);
    return sum->run.step == (uint64_t)sum->run.scalars[0];
}

static bool scores_at_zero(const struct state *sum, int64_t *distance)
{
    return score(sum, distance) && *distance == 0;
}

static int situation(const struct state *sum)
{
    return (int)(sum->run.step * 1000 + sum->run.total.low + 500);
}

static void answer_with_numbers(const struct state *sum, struct buffer *text)
{
    say(text, "{0} {1}\n{2}\n", sum->run.plan.score, sum->run.total, sum->run.step);
}

static void answer_with_letters(const struct state *sum, struct buffer *text)
{
    say(text, "{0}\nOK\n", sum->signs);
}

struct toy {
    struct search search;
    struct stepper stepper;
    gridstep_problem problem;
};

static const gridstep_problem *make_toy(struct toy *toy, struct search search)
{
    static const struct counter no_counters[1];
    toy->search = search;
    toy->stepper = (struct stepper){.state_size = sizeof(struct state),
                                    .layers = {{"numbers", .copy_of = "numbers"}},
                                    .counters = no_counters,
                                    .phases = {{"add", add}},
                                    .step_count = "N",
                                    .search = &toy->search};
    toy->problem = (gridstep_problem){.name = "toy", .schema = &schema, .stepper = &toy->stepper};
    return &toy->problem;
}

static gridstep_status solve(const gridstep_problem *problem, const char *input, const char *expected)
{
    gridstep_sink answer = {0};
    gridstep_status status =
        gridstep_solve(problem, &(gridstep_source){input, .length = strlen(input)}, &answer, NULL, NULL);
    assert_string_equal(answer.data ? answer.data : "", expected);
    gridstep_free(answer.data);
    return status;
}

static void expect_end(const gridstep_problem *problem, const char *input, const char *expected)
{
    gridstep_run *run;
    assert_int_equal(gridstep_run_open(problem, &(gridstep_source){input, .length = strlen(input)}, &run, NULL, NULL),
                     GRIDSTEP_OK);
    while (gridstep_run_next(run, NULL))
        continue;
    assert_string_equal(gridstep_run_json(run), expected);
    gridstep_run_close(run);
}

static int least_by_every_mask(const int *numbers, int count)
{
    int least = INT32_MAX;
    for (int mask = 0; mask < 1 << count; mask++) {
        int sum = 0;
        for (int i = 0; i < count; i++)
            sum += mask >> i & 1 ? numbers[i] : -numbers[i];
        least = LESSER(least, abs(sum));
    }
    return least;
}

static void depth_first_finds_the_best_of_all(void **state)
{
    struct random random = {1};
    struct toy toy;
    (void)state;
    for (int round = 0; round < 200; round++) {
        int numbers[8], count = 1 + round % 8;
        struct buffer input = {0};
        char expected[16];
        say(&input, "{0}\n", count);
        for (int i = 0; i < count; i++)
            say(&input, "{0} ", numbers[i] = random_below(&random, 10));
        write_into(expected, GRIDSTEP_ENGLISH, "{0}\n", least_by_every_mask(numbers, count));
        solve(make_toy(&toy, (struct search){choice_count, score, .wants_least = true}), input.data, expected);
        buffer_free(&input);
    }
    solve(make_toy(&toy, (struct search){choice_count, score, .wants_least = false}), "3\n4 0 5\n", "9\n");
}

static void the_first_best_plan_is_replayed_as_steps(void **state)
{
    struct toy toy;
    const gridstep_problem *problem = make_toy(&toy, (struct search){choice_count, score, .wants_least = true});
    (void)state;
    expect_end(problem, "4\n2 0 7 3\n", "{\"type\":\"end\",\"steps\":4,\"total\":-2,\"answer\":2}");
    toy.stepper.answer = answer_with_numbers;
    toy.stepper.answer_form = SEVERAL_NUMBERS;
    solve(problem, "4\n2 0 7 3\n", "2 -2\n4\n");
    expect_end(problem, "4\n2 0 7 3\n", "{\"type\":\"end\",\"steps\":4,\"total\":-2,\"answer\":[2,-2,4]}");
    toy.stepper.answer = answer_with_letters;
    toy.stepper.answer_form = LINES_OF_LETTERS;
    solve(problem, "4\n2 0 7 3\n", "PPMP\nOK\n");
    expect_end(problem, "4\n2 0 7 3\n", "{\"type\":\"end\",\"steps\":4,\"total\":-2,\"answer\":[\"PPMP\",\"OK\"]}");
}

static gridstep_status solve_ones(const gridstep_problem *problem, int ones, int zeros, const char *expected)
{
    struct buffer input = {0};
    say(&input, "{0}\n", ones + zeros);
    for (int i = 0; i < ones + zeros; i++)
        say(&input, "{0} ", (int)(i < ones));
    gridstep_status status = solve(problem, input.data, expected);
    buffer_free(&input);
    return status;
}

/* There are 2^40 plans, so this ends only if each situation is met once. */
static void breadth_first_meets_each_situation_once(void **state)
{
    struct toy toy;
    const gridstep_problem *problem =
        make_toy(&toy, (struct search){choice_count, scores_at_zero, true, situation, 51000});
    (void)state;
    assert_int_equal(solve_ones(problem, LONGEST_PLAN, 10, "0\n"), GRIDSTEP_OK);
    assert_int_equal(solve_ones(problem, LONGEST_PLAN - 1, 0, "-1\n"), GRIDSTEP_OK);
    assert_int_equal(solve_ones(problem, LONGEST_PLAN + 2, 0, ""), GRIDSTEP_BAD_INPUT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(depth_first_finds_the_best_of_all),
        cmocka_unit_test(the_first_best_plan_is_replayed_as_steps),
        cmocka_unit_test(breadth_first_meets_each_situation_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
