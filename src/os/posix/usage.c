#include "os/posix/usage.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifdef __linux__
#include <dirent.h>
#include <fcntl.h>
#include <sys/prctl.h>

/* Fields of /proc/PID/stat, numbered as in proc(5). */
enum { STATE = 3, PARENT = 4, GROUP = 5, FIRST_TIME = 14, LAST_TIME = 17, THREADS = 20, RESIDENT_PAGES = 24 };

static bool read_stat(const char *folder, long process, long long fields[RESIDENT_PAGES + 1])
{
    char path[96], text[1024] = "";
    snprintf(path, sizeof path, "%s/%ld/stat", folder, process);
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    char *at = read(descriptor, text, sizeof text - 1) > 0 ? strrchr(text, ')') : NULL;
    close(descriptor);
    if (at) {
        at += strlen(") S");
        fields[STATE] = (unsigned char)at[-1];
    }
    for (int i = PARENT; at && i <= RESIDENT_PAGES; i++)
        fields[i] = strtoll(at, &at, 10);
    return at != NULL;
}

/* Of the processes or threads in that folder, those with that value in that field. */
static void each_in(const char *path, int field, long value,
                    void (*visit)(long process, const long long *fields, void *context), void *context)
{
    DIR *folder = opendir(path);
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        long process = strtol(entry->d_name, NULL, 10);
        long long fields[RESIDENT_PAGES + 1];
        bool may_match = process > 0 && (field != GROUP || getpgid((pid_t)process) == value);
        if (may_match && read_stat(path, process, fields) && fields[field] == value)
            visit(process, fields, context);
    }
    if (folder)
        closedir(folder);
}

static void note_runnable(long thread, const long long *fields, void *usage)
{
    (void)thread;
    (void)fields;
    ((struct usage *)usage)->is_runnable = true;
}

static void add_usage(long process, const long long *fields, void *context)
{
    struct usage *usage = context;
    char threads[64];
    for (int i = FIRST_TIME; i <= LAST_TIME; i++)
        usage->cpu_seconds += (double)fields[i] / (double)sysconf(_SC_CLK_TCK);
    usage->resident_bytes += (uint64_t)fields[RESIDENT_PAGES] * (uint64_t)sysconf(_SC_PAGESIZE);
    usage->is_runnable |= fields[STATE] == 'R';
    snprintf(threads, sizeof threads, "/proc/%ld/task", process);
    if (!usage->is_runnable && fields[THREADS] > 1)
        each_in(threads, STATE, 'R', note_runnable, usage);
}

double cpu_seconds_of(int process)
{
    clockid_t clock;
    struct timespec spent;
    bool known = clock_getcpuclockid(process, &clock) == 0 && clock_gettime(clock, &spent) == 0;
    return known ? (double)spent.tv_sec + (double)spent.tv_nsec / 1e9 : 0;
}

struct usage usage_of(int process)
{
    struct usage usage = {0};
    double exact = cpu_seconds_of(process); /* /proc counts in hundredths */
    each_in("/proc", GROUP, process, add_usage, &usage);
    usage.cpu_seconds = GREATER(usage.cpu_seconds, exact);
    return usage;
}

void adopt_orphans(void)
{
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

struct sweep {
    long spared;
    bool any_killed;
};

static void kill_child(long process, const long long *fields, void *context)
{
    struct sweep *sweep = context;
    (void)fields;
    if (process != sweep->spared && kill((pid_t)process, SIGKILL) == 0 && waitpid((pid_t)process, NULL, 0) > 0)
        sweep->any_killed = true;
}

static bool has_children(void)
{
    return waitid(P_ALL, 0, &(siginfo_t){0}, WEXITED | WNOHANG | WNOWAIT) == 0;
}

void kill_strays(int spared)
{
    for (struct sweep sweep = {spared, .any_killed = true}; sweep.any_killed && has_children();) {
        sweep.any_killed = false;
        each_in("/proc", PARENT, getpid(), kill_child, &sweep);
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
                          task.pti_resident_size, task.pti_numrunning > 0};
}

double cpu_seconds_of(int process)
{
    return usage_of(process).cpu_seconds;
}

/* macOS cannot adopt, so only the process group is killed. */
void adopt_orphans(void)
{
}

void kill_strays(int spared)
{
    (void)spared;
}
#endif
