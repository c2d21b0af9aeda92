/* What gridstep and a monitor say to each other over their socket. */
#pragma once

#include "base/outcome.h"

enum { PIECE_SIZE = 1 << 16 };

/* Followed by the folder, the input's path, the words and any server's words, each with its NUL. A length of 0
 * cancels. */
struct request {
    struct run_limits limits;
    size_t length, server_length; /* of all that, and of the last part */
    int edition;
};

/* Followed by that many bytes of output, or by a struct ending. Starting over takes back the output so far. */
struct reply {
    enum { REPLY_OUT, REPLY_ERR, REPLY_START_OVER, REPLY_ENDING, REPLY_WARM_ENDING } kind;
    uint32_t length;
};

/* Serves requests until the socket closes. */
void monitor_serve(int socket);
