#include "os/system.h"

#include "base/compiler.h"

#include <signal.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

void prepare_process(void)
{
    signal(SIGXFSZ, SIG_IGN); /* a write past the file size limit then fails like any other */
}

const char *home_folder(void)
{
    const char *home = getenv("HOME");
    return home && *home ? home : NULL;
}

int processor_count(void)
{
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return (int)GREATER(count, 1);
}

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
