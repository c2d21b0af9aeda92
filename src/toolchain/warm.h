/* The shipped servers, which run a program many times in one interpreter. */
#pragma once

#include "toolchain/command_line.h"
#include "toolchain/program.h"

/* Sets the program's server line for a new build, from the values of its run line. On any failure it stays empty. */
void prepare_server(struct program *program, struct placeholders values);
