/* A window of UTF-8 bytes that slides over a source, which may be UTF-8 or UTF-16. */
#pragma once

#include "base/error.h"
#include "base/helper.h"

enum {
    STREAM_WINDOW = 1 << 16,
    SHARED_WINDOW = 1 << 18, /* with a helper, whose share must be worth handing over */
    STREAM_MARGIN = 64,      /* readable bytes on both sides of the window, so that wide loads need no bounds check */
};

/* What stream_peek returns in place of a character. */
enum { END_OF_INPUT = -1, NOT_UTF8 = -2 };

struct character {
    int32_t code;
    int length; /* in bytes */
};

struct stream {
    const char *at, *end; /* *end is always NUL */
    gridstep_source source;
    enum { ENCODING_UNKNOWN, UTF8, UTF16_LITTLE, UTF16_BIG } encoding;
    bool source_ended, source_failed;
    unsigned char *raw; /* UTF-16 that is not converted yet */
    size_t raw_length;
    char *storage;
    struct helper *helper; /* may be NULL */
    ticket borrower;       /* a task that reads the window, which stays as it is until that is done */
    uint64_t slides;
};

bool stream_open(struct stream *stream, const gridstep_source *source, struct helper *helper, struct error *error);
void stream_close(struct stream *stream);

/* The character that starts `offset` bytes ahead, which is at most a few hundred. Peeking may move the window. */
struct character stream_peek(struct stream *stream, size_t offset);
