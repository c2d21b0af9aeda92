#include "check/pace.h"

enum { SPARE_OUTPUT = 4 << 20 };

static const double least_work = 0.001, clock_tick = 0.01;

static double idle_seconds(const struct check *check)
{
    return check->findings->allowed_seconds + 3;
}

/* Every limit leaves room for a start, since even a warm run may have to make one. Past the tiny inputs, and before any
 * has been timed, a right program's time is harder to foresee. */
static double watchful_seconds(const struct check *check, uint64_t cost)
{
    const struct timings *timings = &check->timings;
    double work = GREATER(likely_work(timings, cost), least_work);
    double ample = GREATER(check->findings->allowed_seconds / 8, 10 * work);
    return 3 * timings->start + (cost <= TINY_COST && timings->start_is_measured ? LESSER(100 * work, ample) : ample);
}

static double hasty_seconds(const struct check *check, uint64_t cost)
{
    return 2 * check->timings.start + clock_tick + 3 * GREATER(likely_work(&check->timings, cost), least_work);
}

static double cpu_seconds(const struct check *check, uint64_t cost, enum pace pace)
{
    if (pace == HASTY && check->has_hung && cost <= DEAREST_SMALL_CASE)
        return hasty_seconds(check, cost);
    if (pace == JUDGED || pace == SANITIZED || cost > DEAREST_SMALL_CASE)
        return time_out_seconds(check);
    return GREATER(watchful_seconds(check, cost), pace == PATIENT ? check->findings->allowed_seconds / 2 : 0);
}

struct run_limits limits_for(const struct check *check, const struct trial *trial, enum pace pace)
{
    const struct findings *findings = check->findings;
    double seconds = cpu_seconds(check, check->problem->cost(&trial->test.puzzle), pace);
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
