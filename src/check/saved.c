/* The cases that come from files: earlier failures, kept under .gridstep/, and the user's own tests. */
#include "check/stages.h"

#include "base/hash.h"
#include "engine/reading.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define SAVED_FOLDER ".gridstep"

enum { SKIPS_TOLD = 3 };

/* An input outside the judge's limits could fail a right program, so it is left out. */
static bool add_file(void *context, const char *path)
{
    struct check *check = context;
    struct error error = {.language = check->error->language};
    struct channel file;
    struct puzzle puzzle;
    if (channel_open(&file, path, &error)) {
        gridstep_source source = channel_source(&file);
        read_input((struct reading_request){check->problem, JUDGE_LIMITS, &source, .kept = &puzzle}, &error);
        channel_close(&file);
        if (!has_failed(&error))
            return case_list_add(&check->cases, puzzle, base_name(path), check->error);
    }
    if (++check->skipped_files <= SKIPS_TOLD)
        note(check, "skipped-test", TEXT("Skipped {0}:{1}:{2}: {3}", "{0}:{1}:{2} 건너뜀: {3}"), path,
             error.detail.line, error.detail.column, error.detail.message);
    return true;
}

bool gather_cases(struct check *check)
{
    const struct check_request *request = check->request;
    char saved[PATH_SIZE];
    check->cases = (struct case_list){.problem = check->problem, .seed = request->seed};
    write_into(saved, GRIDSTEP_ENGLISH, SAVED_FOLDER "/{0}", check->problem->name);
    if (is_folder(saved) && !each_file(saved, ".in", add_file, check, check->error))
        return false;
    size_t earlier = check->cases.fixed_count;
    if (request->tests_folder && !each_file(request->tests_folder, ".in", add_file, check, check->error))
        return false;
    if (request->tests_folder && check->cases.fixed_count == earlier)
        note(check, "no-tests", TEXT("{0} has no usable .in file.", "{0}에 쓸 수 있는 .in 파일이 없습니다."),
             request->tests_folder);
    if (check->skipped_files > SKIPS_TOLD)
        note(check, "skipped-test", TEXT("Skipped {0} more {0:file/files}.", "파일 {0}개를 더 건너뛰었습니다."),
             check->skipped_files - SKIPS_TOLD);
    if (request->tests_folder && request->cases && request->cases < check->cases.fixed_count)
        note(check, "skipped-test",
             TEXT("--cases {0} stops before the last of your tests.",
                  "--cases {0} 때문에 직접 준 테스트를 끝까지 실행하지 않습니다."),
             request->cases);
    check->cases.count =
        request->cases ? request->cases : check->cases.fixed_count + (size_t)request->program.language->effort.cases;
    return case_list_add_aimed(&check->cases, check->error);
}

/* Files are named for their contents, so two checks in one folder never overwrite each other's. */
static bool save_under(struct check *check, const char *folder, struct error *error)
{
    const struct trial *trial = &check->findings->counterexample;
    char name[24], stem[PATH_SIZE], path[PATH_SIZE];
    snprintf(name, sizeof name, "%012" PRIx64, hash_bytes(trial->input.data, trial->input.length) >> 16);
    write_into(stem, GRIDSTEP_ENGLISH, "{0}/{1}/{2}", folder, check->problem->name, name);
    write_into(path, GRIDSTEP_ENGLISH, "{0}.out", stem);
    if (!make_parents(path, error) || !write_whole_file(path, &trial->expected, error))
        return false;
    write_into(path, GRIDSTEP_ENGLISH, "{0}.in", stem);
    if (!write_whole_file(path, &trial->input, error))
        return false;
    absolute_path(path, check->findings->saved_path);
    return true;
}

void save_counterexample(struct check *check)
{
    struct error error = {.language = check->error->language};
    const char *home = getenv("HOME");
    char fallback[PATH_SIZE];
    if (save_under(check, SAVED_FOLDER, &error))
        return;
    write_into(fallback, GRIDSTEP_ENGLISH, "{0}/" SAVED_FOLDER, home ? home : "");
    bool saved = home && *home && save_under(check, fallback, &(struct error){0});
    note(check, "not-saved-here",
         saved ? TEXT("{0}. The counterexample is in {1} instead.", "{0}. 반례는 대신 {1}에 저장했습니다.")
               : TEXT("{0}. The counterexample is not saved; the same seed finds it again.",
                      "{0}. 반례를 저장하지 못했습니다. 같은 시드로 다시 찾을 수 있습니다."),
         error.detail.message, fallback);
}
