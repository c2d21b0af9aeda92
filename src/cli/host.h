/* The command line as the host of a check: a progress bar, and cases kept in files. */
#pragma once

#include "check/host.h"
#include "cli/command.h"

/* It has no way to ask for a stop: Ctrl-C ends the process, and the workshop clears up. */
struct host command_line_host(struct invocation *call);
