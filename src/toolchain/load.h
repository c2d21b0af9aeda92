/* Reading a learner's source, whatever its encoding. */
#pragma once

#include "toolchain/program.h"

/* Sets the program's source, and the path that its copy is to have. */
bool load_source(struct program *program, struct error *error);
