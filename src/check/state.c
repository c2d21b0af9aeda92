#include "check/state.h"

bool may_go_on(struct check *check)
{
    const struct host *host = check->host;
    if (has_failed(check->error))
        return false;
    check->stopped = host->should_stop && host->should_stop(host->context);
    return !check->stopped ||
           fail(check->error, GRIDSTEP_IO_ERROR, TEXT("the check was stopped", "검사를 중단했습니다"));
}

void begin_stage(const struct check *check, struct text label, uint64_t total)
{
    check->host->begin_stage(check->host->context, label, total);
}

void advance_stage(const struct check *check)
{
    check->host->advance(check->host->context);
}

double deadline_in(const struct check *check, double seconds)
{
    return check->host->seconds_now(check->host->context) + seconds;
}

bool is_before(const struct check *check, double deadline)
{
    return check->host->seconds_now(check->host->context) < deadline;
}
