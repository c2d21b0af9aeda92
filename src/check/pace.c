#include "check/pace.h"

enum { SPARE_OUTPUT = 4 << 20 };

static const double least_work = 0.001, clock_tick = 0.01;

static double idle_seconds(const struct check *check)
{
    return check->findings->allowed_seconds + 3;
}

/* Past the tiny inputs, and before any has been timed, a right program's time is harder to foresee. */
static double watchful_work(const struct check *check, uint64_t cost)
{
    double work = GREATER(likely_work(&check->timings, cost), least_work);
    double ample = GREATER(check->findings->allowed_seconds / 8, 10 * work);
    return cost <= TINY_COST && check->timings.start_is_measured ? LESSER(100 * work, ample) : ample;
}

static double hasty_work(const struct check *check, uint64_t cost)
{
    double work = GREATER(likely_work(&check->timings, cost), least_work);
    return clock_tick + LESSER(3 * work, check->findings->allowed_seconds / 8);
}

/* A fresh run gets room for a slow start. A warm one needs some too, after its interpreter has been replaced. */
static double cpu_seconds(const struct check *check, uint64_t cost, enum pace pace, bool may_be_warm)
{
    double start = check->timings.start * (may_be_warm && check->runs_warm ? 1 : 2);
    if (pace == JUDGED || pace == SANITIZED || cost > DEAREST_SMALL_CASE)
        return time_out_seconds(check);
    if (pace == HASTY && check->has_hung)
        return start + hasty_work(check, cost);
    return GREATER(start + check->timings.start + watchful_work(check, cost),
                   pace == PATIENT ? check->findings->allowed_seconds / 2 : 0);
}

struct run_limits limits_for(const struct check *check, const struct trial *trial, enum pace pace, bool may_be_warm)
{
    const struct findings *findings = check->findings;
    double seconds = cpu_seconds(check, check->problem->cost(&trial->test.puzzle), pace, may_be_warm);
    bool expects_sleep = pace == HASTY && check->has_slept;
    return (struct run_limits){
        .cpu_seconds = LESSER(seconds, time_out_seconds(check)),
        .idle_seconds = expects_sleep ? LESSER(0.2 + 2 * seconds, idle_seconds(check)) : idle_seconds(check),
        .memory_bytes = (findings->allowed_megabytes << 20) * (pace == SANITIZED ? 4 : 1),
        .output_bytes = 2 * trial->expected.length + SPARE_OUTPUT,
    };
}

bool stands_as_judged(const struct check *check, const struct trial *trial)
{
    switch (trial->outcome.ending.how) {
    case OUT_OF_TIME: return !trial->outcome.was_warm && trial->limits.cpu_seconds >= time_out_seconds(check);
    case IDLE: return !trial->outcome.was_warm && trial->limits.idle_seconds >= idle_seconds(check);
    default: return !trial->outcome.was_warm;
    }
}
