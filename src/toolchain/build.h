/* Compiling a copy of a source. */
#pragma once

#include "toolchain/program.h"

/* As a runner's `build`. It leaves the line that runs the result in the program. */
enum build_result build_copy(struct program *program, const struct build_order *order, struct buffer *complaint,
                             struct error *error);
