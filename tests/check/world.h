/* A runner and a host that live in memory, around a `dice` program that is a function. They assert what the two headers
 * promise them. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#undef fail /* the library has its own */

#include "check/check.h"

enum { WORLD_JOBS = 3 };

struct world {
    enum { RIGHT, TURNS_SWAPPED, CRASHES, HAS_A_TYPO } program;
    bool can_sanitize;
    const char *own_test;
    double seconds_a_run;
    int failing_run; /* the runner breaks down at this one, counting from 1 */
    int stop_at;     /* the host wants to stop from this question on, counting from 1 */

    struct check_request request;
    struct findings findings;
    struct error error;

    struct buffer stages, saved_input; /* the stages' English labels, each followed by a space */
    int builds, runs, questions, most_in_flight;
    double seconds;
    struct job {
        struct outcome *outcome; /* NULL while it is free */
        struct buffer input;
        enum build_kind build;
    } jobs[WORLD_JOBS];
};

/* May be called again, for the next check in the same place. The request's problem is `dice` unless it is set. */
enum check_result check_in(struct world *world);
void world_free(struct world *world);
