/* A monitor's replies. They gather until the run ends or there is plenty, so a short run wakes gridstep only once. */
#pragma once

#include "base/compiler.h"

enum { PIECE_SIZE = 1 << 16 };

/* Followed by that many bytes of output, or by a struct ending. Starting over takes back the output so far. */
struct reply {
    enum { REPLY_OUT, REPLY_ERR, REPLY_START_OVER, REPLY_ENDING, REPLY_WARM_ENDING } kind;
    uint32_t length;
};

/* At most PIECE_SIZE bytes. Returns false if gridstep has gone. */
bool post_reply(int socket, struct reply reply, const void *bytes);
