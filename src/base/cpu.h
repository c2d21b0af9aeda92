#pragma once

#include <stdbool.h>

/* Whether the AVX2 or NEON paths may run: the processor has the instructions and GRIDSTEP_PORTABLE is not set. */
bool vectors_allowed(void);
