/* From the first failure to a tiny one, and to the name of its mistake. */
#include "check/stages.h"

#include "check/trial.h"
#include "engine/shrink.h"

enum { SHRINK_SECONDS = 9, DIAGNOSIS_SECONDS = 20, FRESH_TRIES_ON_A_MODEL = 12000, RUNS_ON_A_MODEL = 40000 };

/* The count of runs keeps a seed repeatable; the clock only stops slow programs. */
struct budget {
    struct check *check;
    int runs;
    double deadline;
};

static bool spend(struct budget *budget)
{
    advance_stage(budget->check);
    return budget->runs-- > 0 && is_before(budget->check, budget->deadline) && may_go_on(budget->check);
}

static enum trial_result try_program(void *context, const struct puzzle *puzzle)
{
    struct budget *budget = context;
    struct check *check = budget->check;
    if (!spend(budget) || !run_trial(check, puzzle, &check->scratch, HASTY))
        return STOP_TRYING;
    if (check->scratch.verdict != check->findings->verdict)
        return DOES_NOT_FAIL;
    swap_trials(&check->scratch, &check->findings->counterexample);
    return STILL_FAILS;
}

static enum trial_result try_model(void *context, const struct puzzle *puzzle)
{
    struct budget *budget = context;
    const struct check *check = budget->check;
    struct behaviour right, modelled;
    if (!spend(budget) || !predict(check->problem, NULL, puzzle, &right, check->error) ||
        !predict(check->problem, &check->findings->diagnosis.model, puzzle, &modelled, check->error))
        return STOP_TRYING;
    return !same_behaviour(right, modelled) && (modelled.kind == RUNS_FOR_EVER) == (check->findings->verdict == TLE)
               ? STILL_FAILS
               : DOES_NOT_FAIL;
}

static bool observe(void *context, const struct puzzle *puzzle, bool should_end)
{
    struct budget *budget = context;
    return spend(budget) && run_trial(budget->check, puzzle, &budget->check->scratch, should_end ? PATIENT : HASTY);
}

/* A named mistake shrinks in process, far further than real runs could afford; one real run then confirms the result.
 */
static bool shrink_with(struct check *check, bool on_model, int runs, double seconds)
{
    struct budget budget = {check, runs, deadline_in(check, seconds)};
    struct shrink_oracle oracle = {on_model ? try_model : try_program, &budget, check->request->seed,
                                   on_model ? FRESH_TRIES_ON_A_MODEL : runs};
    struct puzzle puzzle;
    if (puzzle_copy(&puzzle, &check->findings->counterexample.test.puzzle, check->error) &&
        shrink(check->problem, &puzzle, oracle, check->error) && on_model)
        try_program(&(struct budget){check, 1, deadline_in(check, 1)}, &puzzle);
    puzzle_free(&puzzle);
    return !has_failed(check->error);
}

static bool name_mistake(struct check *check)
{
    struct budget budget = {check, INT32_MAX, deadline_in(check, DIAGNOSIS_SECONDS)};
    int confirmations = check->runner->terms->effort.confirmations;
    struct suspect suspect = {&check->evidence, observe, &budget, &check->cases,
                              check->findings->verdict == TLE ? 4 : confirmations};
    return (check->findings->verdict != WA && check->findings->verdict != TLE) ||
           diagnose(suspect, &check->findings->diagnosis, check->error);
}

/* A short first round makes the models cheap to run. Without a name, the rest of the budget goes on real runs. */
static bool shrink_and_name(struct check *check)
{
    struct diagnosis *diagnosis = &check->findings->diagnosis;
    int runs = check->runner->terms->effort.shrink_runs;
    begin_stage(check, TEXT("Shrinking", "반례 줄이는 중"), (uint64_t)runs);
    if (!shrink_with(check, false, runs / 6, SHRINK_SECONDS / 3.0) || !name_mistake(check))
        return false;
    size_t seen = check->evidence.count;
    if (is_named(diagnosis) && !(shrink_with(check, true, RUNS_ON_A_MODEL, SHRINK_SECONDS) &&
                                 recheck_diagnosis(check->problem, &check->evidence, seen, diagnosis, check->error)))
        return false;
    return is_named(diagnosis) || shrink_with(check, false, runs, SHRINK_SECONDS);
}

bool shrink_and_diagnose(struct check *check)
{
    struct trial *found = &check->findings->counterexample, first = {0};
    if (check->findings->verdict != TLE)
        return shrink_and_name(check);
    if (!is_cheap(check->problem, &found->test.puzzle))
        return true;
    /* Shrinking timed runs out early, so its result must also fail under the full limit. If not, the program is only
     * slow. */
    swap_trials(&first, found);
    if (puzzle_copy(&found->test.puzzle, &first.test.puzzle, check->error) && shrink_and_name(check) &&
        found->input.length > 0)
        run_text(check, found, JUDGED);
    if (found->verdict != TLE) {
        if (found->input.length > 0)
            check->findings->diagnosis = (struct diagnosis){0};
        swap_trials(&first, found);
    }
    trial_free(&first);
    return !has_failed(check->error);
}
