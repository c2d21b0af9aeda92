#pragma once

#include "check/findings.h"

/* The input, the right answer and the program's, side by side, with the first difference marked. */
void add_columns(const struct trial *trial, int shown_lines, int width, struct buffer *out);
