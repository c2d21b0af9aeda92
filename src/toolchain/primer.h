/* A primer is a cached file that gives a compiler a running start: a precompiled header, or javac's loaded classes.
 * Making one costs more than a build, so it waits for the second build that could use it, and runs on the spare job. */
#pragma once

#include "toolchain/program.h"

/* Adds to the line that builds, if there is a primer for this source. `key` is the compiler's. */
bool use_primer(const struct program *program, uint64_t key, const struct buffer *text, struct buffer *line);
/* After a build that had none. `pattern` is that build's. */
void want_primer(struct program *program, uint64_t key, const struct buffer *text, const char *pattern);
/* Waits for one that is being made, and keeps it. */
void finish_primer(struct program *program);
