#include "os/system.h"

#include "base/compiler.h"
#include "os/path.h"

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

bool find_cache_home(char *path)
{
    const char *chosen = getenv("XDG_CACHE_HOME"), *home = home_folder();
    if (chosen && *chosen == '/')
        return make_path(path, &(struct error){0}, "{0}", chosen);
    return home && *home == '/' && make_path(path, &(struct error){0}, "{0}/.cache", home);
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
