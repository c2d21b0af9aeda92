/* Building the program, and running it on one input. */
#pragma once

#include "check/state.h"

enum pace {
    JUDGED,  /* under the judge's limits */
    PATIENT, /* a small input gets half the allowance */
    HASTY,   /* the same, but after a time-out only a few times what a start takes, so that endless loops stay cheap */
    SANITIZED, /* the sanitized build */
};

enum build_result build_program(struct check *check, enum build_kind kind, struct buffer *complaint,
                                struct error *error);

/* Writes out the puzzle that the trial holds, and its answer. */
bool prepare_trial(struct check *check, struct trial *trial);
bool start_trial(struct check *check, int job, struct trial *trial, enum pace pace);
bool finish_trial(struct check *check, int job, struct trial *trial, enum pace pace);
/* All three, on a copy of the puzzle. */
bool run_trial(struct check *check, const struct puzzle *puzzle, struct trial *trial, enum pace pace);
/* Runs the trial's input text as it stands. The run is no evidence. */
bool run_text(struct check *check, struct trial *trial, enum pace pace);
bool ended_alike(const struct trial *a, const struct trial *b);
void swap_trials(struct trial *a, struct trial *b);
