#include "os/posix/outbox.h"

#include "os/posix/io.h"

#include <string.h>

static char outbox[2 * (size_t)PIECE_SIZE + sizeof(struct reply)];
static size_t length;

bool post_reply(int socket, struct reply reply, const void *bytes)
{
    memcpy(outbox + length, &reply, sizeof reply);
    memcpy(outbox + length + sizeof reply, bytes, reply.length);
    length += sizeof reply + reply.length;
    if (length < PIECE_SIZE && reply.kind != REPLY_ENDING && reply.kind != REPLY_WARM_ENDING)
        return true;
    bool sent = send_all(socket, outbox, length);
    length = 0;
    return sent;
}
