/* The state that the stages of a check share. */
#pragma once

#include "check/check.h"

struct check {
    const struct check_request *request;
    const gridstep_problem *problem;
    struct findings *findings;
    struct error *error;
    struct workshop workshop;
    struct program program;
    struct case_list cases;
    struct evidence evidence;
    struct trial scratch;
    struct buffer supplied_files; /* as find_input_files lists them */
    int skipped_files;
    double quickest_seconds; /* of the runs that ended by themselves */
    bool writes_much_on_stderr, sanitizer_tried, sanitizer_built;
};

enum pace {
    JUDGED,  /* under the judge's limits */
    PATIENT, /* a small input gets half the allowance */
    HASTY,   /* the same, but after a time-out only a few times what a start takes, so that endless loops stay cheap */
    SANITIZED, /* the sanitized build */
};

void job_paths(const struct check *check, int job, char *folder, char *input_path);
/* Writes out the puzzle that the trial holds, and its answer. */
bool prepare_trial(struct check *check, struct trial *trial);
bool start_trial(struct check *check, int job, struct trial *trial, enum pace pace);
bool finish_trial(struct check *check, int job, struct trial *trial, enum pace pace);
/* All three, on a copy of the puzzle. */
bool run_trial(struct check *check, const struct puzzle *puzzle, struct trial *trial, enum pace pace);
/* Runs the trial's input text as it stands. The run is no evidence. */
bool run_text(struct check *check, struct trial *trial, enum pace pace);
bool ended_alike(const struct trial *a, const struct trial *b);
void trial_free(struct trial *trial);
void swap_trials(struct trial *a, struct trial *b);

void add_note(struct check *check, const char *id, const struct argument *phrase);
#define note(check, id, ...) add_note(check, id, PHRASE(__VA_ARGS__))

/* The stages, in order. */
bool gather_cases(struct check *check);
bool search_cases(struct check *check);
bool shrink_and_diagnose(struct check *check);
bool explain_failure(struct check *check);
bool find_wrong_step(struct check *check);
void save_counterexample(struct check *check);
bool look_for_undefined_behaviour(struct check *check);
