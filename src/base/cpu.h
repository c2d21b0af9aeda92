#pragma once

#include <stdbool.h>

/* Whether functions marked WITH_AVX2 may run: the processor has the instructions and GRIDSTEP_PORTABLE is not set. */
bool vectors_allowed(void);
