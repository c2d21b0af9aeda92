/* Checking a learner's program: what is asked, and what is found. */
#pragma once

#include "check/program.h"
#include "check/verdict.h"
#include "engine/diagnose.h"
#include "engine/step_lines.h"

enum { MOST_NOTES = 12, MOST_PROBES = 32 };

/* Zeros mean the defaults. */
struct check_request {
    const gridstep_problem *problem;
    struct program_request program;
    uint64_t seed, cases, jobs, megabytes;
    double seconds;
    const char *tests_folder;
};

/* One run of the program. */
struct trial {
    struct test_case test;
    struct buffer input, expected;
    struct outcome outcome;
    enum verdict verdict;
};

struct wrong_step {
    uint64_t step; /* 0 if it is not known */
    bool observed;
    uint64_t parting; /* where a named mistake first changes the run, if that is earlier; otherwise `step` */
    char account[640];
};

struct findings {
    const gridstep_problem *problem;
    enum verdict verdict;
    uint64_t cases;
    double allowed_seconds, slowest_seconds;
    uint64_t allowed_megabytes, peak_bytes;
    struct cell largest, first_failing; /* sizes, as rows and columns */

    struct trial counterexample;
    char saved_path[PATH_SIZE]; /* absolute; "" if it could not be saved */
    struct buffer cause;        /* the compiler's words, or the account of a crash or a time-out */
    struct {
        const char *id;
        char message[640];
    } notes[MOST_NOTES];
    int note_count;
    bool blames_printing; /* a note puts a wrong answer down to what is printed, and not to the rules */

    struct diagnosis diagnosis;
    struct wrong_step wrong_step;
    uint64_t right_step_count; /* of the counterexample; set with a wrong step, which may be one past it */
    bool prints_steps;
    unsigned convention; /* of its step lines */
    bool probe_passed[MOST_PROBES];
    int probe_count;
};

/* Call findings_free whatever it returns. */
bool check_program(const struct check_request *request, struct findings *findings, struct error *error);
void findings_free(struct findings *findings);

static inline bool has_counterexample(const struct findings *findings)
{
    return findings->verdict != AC && findings->verdict != CE;
}
