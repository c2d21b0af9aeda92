/* Reading, solving and writing the inputs of any problem. */
#pragma once

#include "problem/problem.h"

struct reading_request {
    const gridstep_problem *problem;
    enum limits limits;
    const gridstep_source *source;
    const gridstep_options *options; /* may be NULL */
    const gridstep_sink *answer;     /* NULL only checks the input */
    struct puzzle *kept;             /* if not NULL, receives the input on success */
    struct helper *helper;           /* may be NULL */
};

bool read_input(struct reading_request request, struct error *error);
bool send_puzzle(const struct puzzle *puzzle, const gridstep_sink *sink, struct error *error);
