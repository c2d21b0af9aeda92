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

bool distrust_warm_runs(struct check *check)
{
    check->distrusts_warm_runs = true;
    return fail(check->error, GRIDSTEP_IO_ERROR,
                TEXT("a warm run and a fresh one disagree", "재사용한 프로세스와 새 프로세스의 결과가 다릅니다"));
}
