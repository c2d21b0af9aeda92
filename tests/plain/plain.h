/* Runs the programs in examples/ inside a test, where thousands of runs are cheap and need no process. */
#pragma once

#include <stdio.h>

struct plain_solution {
    const char *name;
    int (*run)(void);
};

/* Made by the build; the last has no name. */
extern const struct plain_solution plain_solutions[];

/* What scanf and printf stand for while one runs. */
extern FILE *plain_input, *plain_output;

/* What the problem's plain solution prints; release it with free. It aborts if that cannot be run, or fails. */
char *plain_answer(const char *name, const char *input);
