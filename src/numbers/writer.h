/* Writes rows of numbers to a sink in large pieces. A failed write drops all that follows, and shows on closing. */
#pragma once

#include "base/error.h"
#include "numbers/print.h"

struct writer {
    gridstep_sink sink;
    char *start, *at;
    size_t piece; /* how much it gathers before it writes */
    bool failed;
    number_printer *print;
};

bool writer_open(struct writer *writer, const gridstep_sink *sink, struct error *error);
/* Sends what is left, and returns whether every write worked. */
bool writer_close(struct writer *writer);

/* A writer with no sink, for another thread: it holds up to `most` numbers in whole lines, until write_draft moves them
 * to a real one. Returns false without memory. Close it like any other. */
bool draft_open(struct writer *draft, size_t most);
void write_draft(struct writer *writer, struct writer *draft);

/* These add to the current line, with a space after each number. */
void write_numbers(struct writer *writer, const uint32_t *values, size_t count);
void write_signed(struct writer *writer, const int32_t *values, size_t count);
void write_zeros(struct writer *writer, size_t count);
void write_total(struct writer *writer, struct total total);
/* A few bytes at most. Without `spaced`, it joins on to what the line holds. */
void write_symbol(struct writer *writer, const char *symbol, size_t length, bool spaced);

/* Adds whole lines, of any length. */
void write_lines(struct writer *writer, const char *text, size_t length);

/* Ends a line that has at least one number. */
void end_line(struct writer *writer);
