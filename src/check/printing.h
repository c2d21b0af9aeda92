/* Slips in what a program prints, which are no fault of its rules. */
#pragma once

#include "check/state.h"

/* Returns whether it found one. */
bool note_printing_slip(struct check *check, const struct trial *trial);
