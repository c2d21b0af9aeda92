#include "check/stages.h"

#include <string.h>

enum { SPARE_OUTPUT = 4 << 20 };

void job_paths(const struct check *check, int job, char *folder, char *input_path)
{
    write_phrase(folder, PATH_SIZE, GRIDSTEP_ENGLISH, PHRASE("{0}/job{1}/in/here/", check->workshop.folder, job));
    write_phrase(input_path, PATH_SIZE, GRIDSTEP_ENGLISH, PHRASE("{0}/job{1}.input", check->workshop.folder, job));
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
    } else if ((pace == HASTY || pace == PATIENT) && cell_count(&trial->test.puzzle) <= SMALL_CELLS) {
        double usual = GREATER(check->quickest_seconds, findings->slowest_seconds);
        limits.cpu_seconds = LESSER(limits.cpu_seconds, GREATER(findings->allowed_seconds / 2, 5 * usual));
    }
    return limits;
}

bool prepare_trial(struct check *check, struct trial *trial)
{
    return puzzle_texts(check->problem, &trial->test.puzzle, &trial->input, &trial->expected, check->error);
}

/* Each is a copy, since the program may mean to write to it. */
static bool supply_files(struct check *check, const char *folder, const struct buffer *input)
{
    const struct buffer *names = &check->supplied_files;
    for (size_t at = 0; at < names->length; at += strlen(names->data + at) + 1) {
        char path[PATH_SIZE];
        write_into(path, GRIDSTEP_ENGLISH, "{0}{1}", folder, names->data + at);
        if (!make_parents(path, check->error) || !write_scratch_file(path, input->data, input->length, check->error))
            return false;
    }
    return true;
}

bool start_trial(struct check *check, int job, struct trial *trial, enum pace pace)
{
    char folder[PATH_SIZE], input_path[PATH_SIZE];
    job_paths(check, job, folder, input_path);
    if (check->request->program.command)
        absolute_path(".", folder);
    const struct command_line *line = pace == SANITIZED ? &check->program.sanitized_run : &check->program.run;
    struct launch launch = {line->words, folder, input_path, limits_for(check, trial, pace)};
    return supply_files(check, folder, &trial->input) &&
           write_scratch_file(input_path, trial->input.data, trial->input.length, check->error) &&
           workshop_start(&check->workshop, job, &launch, &trial->outcome, check->error);
}

static bool await_verdict(struct check *check, int job, struct trial *trial)
{
    if (!workshop_wait(&check->workshop, job, check->error) ||
        !confirm_start(check->program.run.words[0], &trial->outcome, check->error))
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

void trial_free(struct trial *trial)
{
    puzzle_free(&trial->test.puzzle);
    buffer_free(&trial->input);
    buffer_free(&trial->expected);
    outcome_free(&trial->outcome);
}

void swap_trials(struct trial *a, struct trial *b)
{
    struct trial kept = *a;
    *a = *b;
    *b = kept;
}
