/* Hands a solver its grid in spans, checked against the problem's format. */
#pragma once

#include "numbers/reader.h"
#include "schema/puzzle.h"

/* Some cells of one row. */
struct span {
    int row, col, length;
    const uint32_t *values; /* magnitudes; good until the next span */
};

struct input {
    struct puzzle puzzle; /* it has cells only if the input is being kept */
    enum limits limits;
    struct error *error;
    struct reader reader;
    struct cell next;
    struct span span;
    bool span_is_plain;
    bool exhausted; /* the numbers have been counted to the end */
    bool stuck;     /* at something that is not a cell */
    uint32_t values[SCAN_MOST + SCAN_SLACK];
};

/* Reads the header. Call input_close whatever it returns. */
bool input_open(struct input *input, const struct format *format, enum limits limits, const gridstep_source *source,
                struct error *error);
/* Adds to an error what the input as a whole suggests, or tells the caller what was odd about a good input. */
void input_close(struct input *input, const gridstep_options *options);

/* NULL on an error, or once the whole grid is read and nothing follows it. */
const struct span *next_span(struct input *input);

static inline bool input_ok(const struct input *input)
{
    return !has_failed(input->error);
}

static inline void copy_as_bytes(uint8_t *restrict bytes, const struct span *span)
{
    for (int i = 0, length = span->length; i < length; i++)
        bytes[i] = (uint8_t)span->values[i];
}

/* Where a cell of the latest span stands in the text. */
struct position position_of(const struct input *input, int col);

/* Fails for want of memory, but reads on first: a header that asks for more than follows it is the input's fault. */
bool input_out_of_memory(struct input *input);

/* Memory for a grid, from reserve_pages; or else input_out_of_memory. */
void *input_reserve(struct input *input, size_t size);
