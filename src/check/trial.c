#include "check/trial.h"

enum { SPARE_OUTPUT = 4 << 20 };

enum build_result build_program(struct check *check, enum build_kind kind, struct buffer *complaint,
                                struct error *error)
{
    struct build_order order = {
        .kind = kind, .text = &check->request->source->text, .megabytes = check->findings->allowed_megabytes};
    if (!may_go_on(check))
        return COULD_NOT_BUILD;
    enum build_result result = check->runner->build(check->runner->context, &order, complaint, error);
    return may_go_on(check) ? result : COULD_NOT_BUILD;
}

/* Machines differ, so only twice the allowance is a time-out. */
static struct run_limits limits_for(const struct check *check, const struct trial *trial, enum pace pace)
{
    const struct findings *findings = check->findings;
    struct run_limits limits = {
        .cpu_seconds = 2 * findings->allowed_seconds,
        .idle_seconds = findings->allowed_seconds + 3,
        .memory_bytes = (findings->allowed_megabytes << 20) * (pace == SANITIZED ? 4 : 1),
        .output_bytes = 2 * trial->expected.length + SPARE_OUTPUT,
    };
    if (pace == HASTY && findings->verdict == TLE) {
        limits.cpu_seconds = LESSER(limits.cpu_seconds, check->quickest_seconds > 0 ? 0.04 + 5 * check->quickest_seconds
                                                                                    : findings->allowed_seconds / 8);
        limits.idle_seconds = 0.2 + 2 * limits.cpu_seconds;
    } else if ((pace == HASTY || pace == PATIENT) && is_cheap(check->problem, &trial->test.puzzle)) {
        double usual = GREATER(check->quickest_seconds, findings->slowest_seconds);
        limits.cpu_seconds = LESSER(limits.cpu_seconds, GREATER(findings->allowed_seconds / 2, 5 * usual));
    }
    return limits;
}

bool prepare_trial(struct check *check, struct trial *trial)
{
    return puzzle_texts(check->problem, &trial->test.puzzle, &trial->input, &trial->expected, check->error);
}

bool start_trial(struct check *check, int job, struct trial *trial, enum pace pace)
{
    struct run_order order = {
        .build = pace == SANITIZED ? SANITIZED_BUILD : JUDGE_BUILD,
        .input = &trial->input,
        .data_files = &check->supplied_files,
        .limits = limits_for(check, trial, pace),
    };
    return may_go_on(check) && check->runner->start(check->runner->context, job, &order, &trial->outcome, check->error);
}

static bool await_verdict(struct check *check, int job, struct trial *trial)
{
    if (!check->runner->wait(check->runner->context, job, check->error) || !may_go_on(check))
        return false;
    trial->verdict = verdict_of(&trial->outcome, &trial->expected);
    return true;
}

static struct behaviour behaviour_of(const struct trial *trial)
{
    if (trial->verdict <= PE)
        return answering(trial->outcome.out.data, trial->outcome.out.length);
    return (struct behaviour){.kind = trial->verdict == TLE ? RUNS_FOR_EVER : BREAKS_DOWN};
}

bool finish_trial(struct check *check, int job, struct trial *trial, enum pace pace)
{
    if (!await_verdict(check, job, trial))
        return false;
    double seconds = GREATER(trial->outcome.ending.cpu_seconds, 0.001);
    if (trial->verdict <= PE && pace != SANITIZED &&
        (check->quickest_seconds == 0 || seconds < check->quickest_seconds))
        check->quickest_seconds = seconds;
    if (pace != SANITIZED)
        evidence_add(&check->evidence, &trial->test.puzzle, behaviour_of(trial),
                     trial->verdict != AC && trial->verdict != PE);
    return true;
}

bool run_trial(struct check *check, const struct puzzle *puzzle, struct trial *trial, enum pace pace)
{
    puzzle_free(&trial->test.puzzle);
    return puzzle_copy(&trial->test.puzzle, puzzle, check->error) && prepare_trial(check, trial) &&
           start_trial(check, 0, trial, pace) && finish_trial(check, 0, trial, pace);
}

bool run_text(struct check *check, struct trial *trial, enum pace pace)
{
    return start_trial(check, 0, trial, pace) && await_verdict(check, 0, trial);
}

bool ended_alike(const struct trial *a, const struct trial *b)
{
    return a->verdict == b->verdict && same_behaviour(behaviour_of(a), behaviour_of(b));
}

void swap_trials(struct trial *a, struct trial *b)
{
    struct trial kept = *a;
    *a = *b;
    *b = kept;
}
