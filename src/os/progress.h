/* A progress bar on standard error. It appears only on a terminal, and only once the work has lasted a second. */
#pragma once

#include "os/terminal.h"

#include <stdint.h>

/* Starts the clock, or changes the label if it is running. With a total of 0, or past it, the bar just shows motion. */
void progress_begin(const char *label, uint64_t total);
void progress_advance(uint64_t amount);
/* Ends the bar if output to this stream would run into it. */
void progress_give_way(enum standard_stream stream);
void progress_end(void);
