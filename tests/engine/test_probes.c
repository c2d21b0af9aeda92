/* A report tells the learner to start with the first rule that fails, so that must be the rule of their mistake. */
#include "testing.h"

#include "engine/cases.h"
#include "engine/prediction.h"

/* A mistake with several members may start at either of two probes. */
static const struct {
    const char *problem, *mistake, *probes;
} first_failures[] = {
    {"fishing", "swims-first", "first-catch"},
    {"fishing", "catches-whole-column", "topmost"},
    {"fishing", "left-right-swapped", "right-left"},
    {"fishing", "direction-not-kept", "heading-kept"},
    {"fishing", "wrong-period", "whole-laps"},
    {"fishing", "last-arrival-wins", "larger-stays eater-swims-on"},
    {"fishing", "moves-in-place", "all-at-once"},
    {"marbles", "rolls-over-hole", "hole-on-the-way"},
    {"marbles", "blue-ends-search", "blue-loses"},
    {"marbles", "marbles-overlap", "red-ahead"},
    {"marbles", "wrong-marble-backs-off", "red-ahead blue-ahead"},
    {"marbles", "both-drop-wins", "both-drop"},
    {"marbles", "visited-red-only", "blue-alone"},
    {"marbles", "red-must-move", "blue-alone"},
    {"marbles", "limit-off-by-one", "ten-tilts eleven-tilts"},
    {"marbles", "no-limit", "eleven-tilts"},
    {"conveyor", "round-off-by-one", "first-round"},
    {"conveyor", "robots-not-carried", "robots-ride"},
    {"conveyor", "top-half-only", "underneath"},
    {"conveyor", "exactly-k", "past-k"},
    {"conveyor", "no-exit-after-walk", "walks-off"},
    {"conveyor", "no-exit-after-turn", "rides-off"},
    {"conveyor", "loads-on-zero", "worn-not-loaded"},
    {"conveyor", "rear-first", "oldest-first"},
};

static const char *first_failure(const gridstep_problem *problem, struct model_part slip)
{
    for (const struct probe *probe = problem->probes; probe->id; probe++) {
        struct puzzle puzzle;
        struct behaviour right, wrong;
        assert_true(parse_puzzle(problem, probe->input, &puzzle, NO_ERROR));
        assert_true(predict(problem, NULL, &puzzle, &right, NO_ERROR));
        assert_true(predict(problem, &(struct model){{slip}}, &puzzle, &wrong, NO_ERROR));
        puzzle_free(&puzzle);
        if (!same_behaviour(right, wrong))
            return probe->id;
    }
    return "no probe";
}

static void each_mistake_first_fails_its_own_rule(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(first_failures); i++) {
        const gridstep_problem *problem = gridstep_problem_find(first_failures[i].problem);
        const struct mistake *mistake = problem->mistakes;
        while (strcmp(mistake->id, first_failures[i].mistake) != 0)
            mistake++;
        for (struct model_part slip = family_of(mistake); slip.member < member_count(slip); slip.member++)
            require(!is_member(slip) || strstr(first_failures[i].probes, first_failure(problem, slip)),
                    "%s %d first fails %s", mistake->id, slip.member, first_failure(problem, slip));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_mistake_first_fails_its_own_rule)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
