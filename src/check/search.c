/* Runs the cases in order until one fails. Jobs run ahead, but verdicts are taken in order, so a seed repeats a run. */
#include "check/stages.h"

#include "check/trial.h"
#include "source/data_files.h"

enum { MUCH_ON_STDERR = 1 << 18 };

/* Supplies a file such as input.txt only if that changes what the program does, since the read may be switched off. */
static bool supply_files_if_needed(struct check *check)
{
    const struct trial *without = &check->findings->counterexample;
    struct trial *again = &check->scratch;
    struct buffer names = {0};
    if (check->findings->cases == 1 || without->verdict != TLE) /* a later time-out is not for want of a file */
        find_data_files(check->request->source, &names);
    bool is_steady =
        names.length > 0 && (without->verdict == TLE ||
                             (run_trial(check, &without->test.puzzle, again, HASTY) && ended_alike(without, again)));
    check->supplied_files = names;
    if (!is_steady || !run_trial(check, &without->test.puzzle, again, HASTY) || ended_alike(without, again))
        return false;
    note(
        check, "reads-a-file",
        TEXT(
            "Your program reads {0}. It was supplied here, but a judge gives only standard input: remove that before you submit.",
            "프로그램이 {0} 파일을 읽습니다. 여기서는 그 파일을 마련해 주었지만 채점기는 표준 입력만 줍니다. 제출 전에 그 부분을 지우세요."),
        buffer_text(&names));
    evidence_free(&check->evidence);
    check->evidence = (struct evidence){0};
    return true;
}

static void record(struct check *check, struct trial *trial)
{
    struct findings *findings = check->findings;
    struct size size = size_of(&trial->test.puzzle);
    findings->cases++;
    check->writes_much_on_stderr |= trial->outcome.err.length > MUCH_ON_STDERR;
    findings->verdict = trial->verdict;
    advance_stage(check);
    if (trial->verdict != AC) {
        findings->first_failing = size;
        swap_trials(trial, &findings->counterexample);
        return;
    }
    findings->slowest_seconds = GREATER(findings->slowest_seconds, trial->outcome.ending.cpu_seconds);
    findings->peak_bytes = GREATER(findings->peak_bytes, trial->outcome.ending.peak_bytes);
    if (area_of(size) > area_of(findings->largest))
        findings->largest = size;
}

/* An earlier error is the one to report. */
static void cancel_jobs(struct check *check)
{
    struct error later = {0};
    for (int job = 0; job < check->runner->job_count; job++)
        check->runner->cancel(check->runner->context, job, has_failed(check->error) ? &later : check->error);
}

/* One trial more than there are jobs, so that the next input is made while the programs run. */
static bool run_until_failure(struct check *check)
{
    struct trial trials[MOST_JOBS + 1] = {0};
    const size_t jobs = (size_t)check->runner->job_count, count = check->cases.count;
    bool going = true;
    check->findings->cases = 0;
    check->findings->verdict = AC;
    begin_stage(check, TEXT("Testing", "테스트 중"), count);
    for (size_t next = 0; going && next < count + jobs; next++) {
        struct trial *trial = &trials[next % (jobs + 1)], *oldest = &trials[(next + 1) % (jobs + 1)];
        int job = (int)(next % jobs);
        puzzle_free(&trial->test.puzzle);
        going =
            next >= count || (case_at(&check->cases, next, &trial->test, check->error) && prepare_trial(check, trial));
        if (going && next >= jobs && (going = finish_trial(check, job, oldest, JUDGED)))
            record(check, oldest);
        going = going && check->findings->verdict == AC && (next >= count || start_trial(check, job, trial, JUDGED));
    }
    cancel_jobs(check);
    for (size_t i = 0; i <= jobs; i++)
        trial_free(&trials[i]);
    return !has_failed(check->error);
}

bool search_cases(struct check *check)
{
    struct findings *findings = check->findings;
    if (!run_until_failure(check) ||
        (findings->verdict != AC && supply_files_if_needed(check) && !run_until_failure(check)))
        return false;
    if (findings->slowest_seconds > findings->allowed_seconds)
        note(
            check, "near-time-limit",
            TEXT(
                "The slowest case took {0} ms, over the {1} ms allowed. Machines differ, so only twice that counts as TLE here, but a judge may not be so kind.",
                "가장 느린 케이스가 {0}ms로 제한 {1}ms를 넘었습니다. 컴퓨터마다 속도가 달라 여기서는 두 배를 넘어야 시간 초과로 보지만, 채점기에서는 시간 초과일 수 있습니다."),
            (int64_t)(findings->slowest_seconds * 1000), (int64_t)(findings->allowed_seconds * 1000));
    if (check->writes_much_on_stderr &&
        (findings->verdict == TLE || findings->slowest_seconds > findings->allowed_seconds))
        note(
            check, "slow-stderr",
            TEXT(
                "Your program writes a lot on standard error, which takes time. Remove step lines and debug prints, and check again.",
                "표준 에러에 출력하는 양이 많아 시간이 걸립니다. step 줄과 디버그 출력을 지우고 다시 검사하세요."));
    return !has_failed(check->error);
}
