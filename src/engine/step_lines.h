/* Reads the lines "step ROW COL TOTAL" that a program may print after each step, among whatever else it prints. */
#pragma once

#include "problem/problem.h"

struct step_line {
    struct cell cell;
    int64_t total;
};

/* A program may count from 1, or print the column first. */
enum { ONE_BASED = 1, SWAPPED = 2, CONVENTION_COUNT = 4 };

/* Moves *at past the next step line. Returns false if there is none. */
bool next_step_line(const char **at, const char *end, unsigned convention, struct step_line *line);

struct step_comparison {
    enum { ALL_STEPS_AGREE, STEP_DIFFERS, STEP_MISSING, STEP_EXTRA } result;
    uint64_t agreed; /* steps before the first that does not */
    struct step_line right, theirs;
};

bool compare_step_lines(const gridstep_problem *problem, const struct puzzle *puzzle, const struct buffer *printed,
                        unsigned convention, struct step_comparison *comparison, struct error *error);
