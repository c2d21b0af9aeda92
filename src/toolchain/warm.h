/* The shipped servers, which run a program many times in one interpreter. Without one, every run is fresh. */
#pragma once

#include "toolchain/program.h"

/* Before and after the program's first build, so that a server that needs compiling is compiled beside it. */
void begin_server(struct program *program);
void finish_server(struct program *program);
