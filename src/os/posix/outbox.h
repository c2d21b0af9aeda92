/* A monitor's replies. They gather until the run ends or there is plenty, so a short run wakes gridstep only once. */
#pragma once

#include "os/posix/monitor.h"

/* At most PIECE_SIZE bytes. Returns false if gridstep has gone. */
bool post_reply(int socket, struct reply reply, const void *bytes);
