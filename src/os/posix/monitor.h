/* What gridstep asks of a monitor over their socket. outbox.h has the replies. */
#pragma once

#include "base/outcome.h"

/* Followed by the folder, the input's path, the words and any server's words, each with its NUL. A length of 0
 * cancels. */
struct request {
    struct run_limits limits;
    size_t length, server_length; /* of all that, and of the last part */
    int edition;
};

/* Serves requests until the socket closes. */
void monitor_serve(int socket);
