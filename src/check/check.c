#include "check/stages.h"

#include "base/memory.h"
#include "os/progress.h"

#include <stdlib.h>

enum { DEFAULT_JOBS_MOST = 4 };

void add_note(struct check *check, const char *id, const struct argument *phrase)
{
    struct findings *findings = check->findings;
    if (findings->note_count == MOST_NOTES)
        return;
    findings->notes[findings->note_count].id = id;
    write_phrase(findings->notes[findings->note_count++].message, sizeof findings->notes->message,
                 check->error->language, phrase);
}

static void set_allowances(struct check *check)
{
    const struct check_request *request = check->request;
    const struct language *language = request->program.language;
    struct findings *findings = check->findings;
    findings->allowed_seconds = request->seconds > 0
                                    ? request->seconds
                                    : check->problem->seconds * language->time_factor + language->extra_seconds;
    findings->allowed_megabytes =
        request->megabytes
            ? request->megabytes
            : (uint64_t)(check->problem->megabytes * language->memory_factor + language->extra_megabytes);
    check->program = (struct program){request->program, &check->workshop, .megabytes = findings->allowed_megabytes};
}

static bool build(struct check *check)
{
    struct outcome *log = &check->scratch.outcome;
    progress_begin(text_in(TEXT("Compiling", "컴파일 중"), check->error->language), 0);
    enum build_result result = program_build(&check->program, log, check->error);
    if (result == DID_NOT_COMPILE) {
        check->findings->verdict = CE;
        add_with_source_name(&check->program, buffer_text(&log->err), log->err.length, &check->findings->cause);
        add_with_source_name(&check->program, buffer_text(&log->out), log->out.length, &check->findings->cause);
    }
    return result == BUILT;
}

static bool run_stages(struct check *check)
{
    if (!build(check) || !gather_cases(check) || !search_cases(check))
        return false;
    if (check->findings->verdict == AC)
        return look_for_undefined_behaviour(check);
    if (!shrink_and_diagnose(check))
        return false;
    save_counterexample(check);
    return explain_failure(check) && find_wrong_step(check);
}

bool check_program(const struct check_request *request, struct findings *findings, struct error *error)
{
    struct check *check = allocate(1, sizeof *check);
    *findings = (struct findings){.problem = request->problem, .cause.language = error->language};
    if (!check)
        return out_of_memory(error);
    check->request = request;
    check->problem = request->problem;
    check->findings = findings;
    check->error = error;
    set_allowances(check);
    if (workshop_open(&check->workshop,
                      request->jobs ? (int)request->jobs : LESSER(processor_count(), DEFAULT_JOBS_MOST),
                      program_environment, error))
        run_stages(check);
    progress_end();
    workshop_close(&check->workshop);
    trial_free(&check->scratch);
    evidence_free(&check->evidence);
    case_list_free(&check->cases);
    buffer_free(&check->program.source);
    buffer_free(&check->supplied_files);
    free(check);
    return !has_failed(error);
}

void findings_free(struct findings *findings)
{
    trial_free(&findings->counterexample);
    buffer_free(&findings->cause);
}
