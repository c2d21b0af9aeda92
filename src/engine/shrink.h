/* Makes a failing input as small as it can, without leaving the judge's limits. */
#pragma once

#include "problem/problem.h"

enum trial_result { STILL_FAILS, DOES_NOT_FAIL, STOP_TRYING };

struct shrink_oracle {
    /* The puzzle is always legal, and is never offered twice. */
    enum trial_result (*try_puzzle)(void *context, const struct puzzle *puzzle);
    void *context;
    uint64_t seed;
    int fresh_tries; /* new inputs of smaller sizes to try, each time that no change helps */
};

bool shrink(const gridstep_problem *problem, struct puzzle *puzzle, struct shrink_oracle oracle, struct error *error);
