/* Runs a command once and prints its wall seconds and peak kilobytes: stopwatch INPUT OUTPUT [NAME=VALUE] COMMAND...
 * A child inherits its parent's peak memory, so the parent must be as small as this. */
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

int main(int count, char **words)
{
    posix_spawn_file_actions_t files;
    struct rusage usage;
    pid_t child;
    int status;
    if (count < 4)
        return 2;
    char *environment[] = {strchr(words[3], '=') ? words[3] : NULL, NULL},
         **command = words + 3 + (*environment != NULL);
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, open(words[1], O_RDONLY), 0);
    posix_spawn_file_actions_adddup2(&files, open(words[2], O_WRONLY | O_CREAT | O_TRUNC, 0666), 1);
    double start = now();
    if (posix_spawnp(&child, *command, &files, NULL, command, environment) != 0 || wait4(child, &status, 0, &usage) < 0)
        return 1;
    double seconds = now() - start;
#ifdef __APPLE__
    usage.ru_maxrss /= 1024;
#endif
    printf("%.9f %ld\n", seconds, usage.ru_maxrss);
    return status != 0;
}
