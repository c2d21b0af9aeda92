/* What gridstep and a monitor say to each other over their socket. */
#pragma once

#include "os/process.h"

enum { REQUEST_TEXT_SIZE = 1 << 17, PIECE_SIZE = 1 << 16 };

/* Followed by the folder, the input's path and the words, each with its NUL. A length of 0 cancels. */
struct request {
    struct run_limits limits;
    size_t length;
};

/* Followed by that many bytes of output, or by a struct ending. */
struct reply {
    enum { REPLY_OUT, REPLY_ERR, REPLY_ENDING } kind;
    uint32_t length;
};

bool read_all(int descriptor, void *bytes, size_t length);
/* Never raises SIGPIPE. */
bool send_all(int socket, const void *bytes, size_t length);

/* Serves requests until the socket closes. */
void monitor_serve(int socket);

/* What a running process and its descendants use now; zeros where the system does not say. */
struct usage {
    double cpu_seconds;
    uint64_t resident_bytes;
};

struct usage usage_of(int process);
/* Adopts orphans, where the system can, so that kill_strays finds those that left their process group. */
void adopt_orphans(void);
void kill_strays(void);
