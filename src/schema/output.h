#pragma once

#include "numbers/writer.h"
#include "schema/puzzle.h"

/* Writes a puzzle as the judge would give it. */
void write_puzzle(struct writer *writer, const struct puzzle *puzzle);
