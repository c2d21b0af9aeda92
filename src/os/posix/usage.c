#include "os/posix/usage.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <dirent.h>
#include <fcntl.h>
#include <sys/prctl.h>

/* Fields of /proc/PID/stat, numbered as in proc(5). */
enum { PARENT = 4, GROUP = 5, FIRST_TIME = 14, LAST_TIME = 17, RESIDENT_PAGES = 24 };

static bool read_stat(long process, long long fields[RESIDENT_PAGES + 1])
{
    char path[64], text[1024] = "";
    snprintf(path, sizeof path, "/proc/%ld/stat", process);
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    char *at = read(descriptor, text, sizeof text - 1) > 0 ? strrchr(text, ')') : NULL;
    close(descriptor);
    if (at)
        at += strlen(") S");
    for (int i = PARENT; at && i <= RESIDENT_PAGES; i++)
        fields[i] = strtoll(at, &at, 10);
    return at != NULL;
}

static void each_process(int field, long value, void (*visit)(long process, const long long *fields, void *context),
                         void *context)
{
    DIR *folder = opendir("/proc");
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        long process = strtol(entry->d_name, NULL, 10);
        long long fields[RESIDENT_PAGES + 1];
        bool may_match = process > 0 && (field != GROUP || getpgid((pid_t)process) == value);
        if (may_match && read_stat(process, fields) && fields[field] == value)
            visit(process, fields, context);
    }
    if (folder)
        closedir(folder);
}

static void add_usage(long process, const long long *fields, void *context)
{
    struct usage *usage = context;
    (void)process;
    for (int i = FIRST_TIME; i <= LAST_TIME; i++)
        usage->cpu_seconds += (double)fields[i] / (double)sysconf(_SC_CLK_TCK);
    usage->resident_bytes += (uint64_t)fields[RESIDENT_PAGES] * (uint64_t)sysconf(_SC_PAGESIZE);
}

struct usage usage_of(int process)
{
    struct usage usage = {0};
    each_process(GROUP, process, add_usage, &usage);
    return usage;
}

void adopt_orphans(void)
{
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

static void kill_child(long process, const long long *fields, void *any_killed)
{
    (void)fields;
    *(bool *)any_killed |= kill((pid_t)process, SIGKILL) == 0 && waitpid((pid_t)process, NULL, 0) > 0;
}

void kill_strays(void)
{
    for (bool any_killed = true; any_killed && waitpid(-1, NULL, WNOHANG) >= 0;) {
        any_killed = waitpid(-1, NULL, WNOHANG) > 0;
        each_process(PARENT, getpid(), kill_child, &any_killed);
    }
}
#else
#include <libproc.h>
#include <mach/mach_time.h>

struct usage usage_of(int process)
{
    struct proc_taskinfo task;
    mach_timebase_info_data_t tick;
    if (proc_pidinfo(process, PROC_PIDTASKINFO, 0, &task, sizeof task) != sizeof task || mach_timebase_info(&tick) != 0)
        return (struct usage){0};
    return (struct usage){(double)(task.pti_total_user + task.pti_total_system) * tick.numer / tick.denom / 1e9,
                          task.pti_resident_size};
}

/* macOS cannot adopt, so only the process group is killed. */
void adopt_orphans(void)
{
}

void kill_strays(void)
{
}
#endif
