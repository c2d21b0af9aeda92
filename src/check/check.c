#include "check/check.h"

#include "check/quote.h"
#include "check/sanitize.h"
#include "check/stages.h"
#include "check/trial.h"

static void set_allowances(struct check *check)
{
    const struct check_request *request = check->request;
    const struct language_terms *terms = check->runner->terms;
    struct findings *findings = check->findings;
    findings->allowed_seconds =
        request->seconds > 0 ? request->seconds : check->problem->seconds * terms->time_factor + terms->extra_seconds;
    findings->allowed_megabytes =
        request->megabytes ? request->megabytes
                           : (uint64_t)(check->problem->megabytes * terms->memory_factor + terms->extra_megabytes);
}

static bool compile(struct check *check)
{
    struct buffer complaint = {.language = check->error->language};
    begin_stage(check, TEXT("Compiling", "컴파일 중"), 0);
    enum build_result result = build_program(check, JUDGE_BUILD, &complaint, check->error);
    if (result == DID_NOT_COMPILE) {
        check->findings->verdict = CE;
        add_with_source_name(check, buffer_text(&complaint), complaint.length, &check->findings->cause);
    }
    buffer_free(&complaint);
    return result == BUILT;
}

static bool run_stages(struct check *check)
{
    if (!compile(check) || !gather_cases(check) || !search_cases(check))
        return false;
    if (check->findings->verdict == AC)
        return look_for_undefined_behaviour(check);
    return shrink_and_diagnose(check) && save_counterexample(check) && find_cause(check) && find_wrong_step(check);
}

enum check_result check_program(const struct check_request *request, const struct runner *runner,
                                const struct host *host, struct findings *findings, struct error *error)
{
    struct check check = {.request = request,
                          .problem = request->problem,
                          .runner = runner,
                          .host = host,
                          .findings = findings,
                          .error = error};
    *findings =
        (struct findings){.problem = request->problem, .terms = runner->terms, .cause.language = error->language};
    set_allowances(&check);
    run_stages(&check);
    trial_free(&check.scratch);
    evidence_free(&check.evidence);
    case_list_free(&check.cases);
    buffer_free(&check.supplied_files);
    return check.stopped ? STOPPED : has_failed(error) ? COULD_NOT_CHECK : CHECKED;
}
