/* The runner that uses this machine's compilers, and a fresh process for every run but a warm one. */
#pragma once

#include "toolchain/program.h"

/* Loads the program's source, finds its tools, and fills in a runner that lasts until toolchain_close. Call that
 * whatever this returns. One at a time, and early: see workshop_open. */
bool toolchain_open(struct program *program, const struct program_request *request, struct runner *runner,
                    struct error *error);
/* This may wait a few seconds for a primer, so say everything first. */
void toolchain_close(struct program *program);
