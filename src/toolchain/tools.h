/* Finding what builds and runs a program. */
#pragma once

#include "toolchain/program.h"

/* Sets the program's compiler, and its runtime if the language has one. */
bool find_tools(struct program *program, struct error *error);
/* For a program given as a command, which needs no build. */
bool find_command(struct program *program, struct error *error);
