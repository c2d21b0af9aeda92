/* The monitor process: starts a program, passes its output on, and holds it to its limits. */
#include "os/posix/monitor.h"

#include "base/memory.h"
#include "os/posix/io.h"
#include "os/posix/usage.h"
#include "os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; /* macOS declares it nowhere */

enum { SAMPLE_MILLISECONDS = 10, DRAINED_PIECES_MOST = 64 };
enum { OUT, ERR, CHILD_EXITED, GRIDSTEP, WATCHED_COUNT };

struct watch {
    struct run_limits limits;
    struct pollfd watched[WATCHED_COUNT];
    pid_t child;
    uint64_t output_bytes;
    double started;
    struct ending ending;
};

static int exit_pipe[2];

static void note_exit(int signal_number)
{
    int saved_errno = errno;
    write_all(exit_pipe[1], &signal_number, 1);
    errno = saved_errno;
}

/* The end to read does not block, and neither end is inherited. */
static bool open_pipe(int ends[2])
{
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 && fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0;
}

/* Returns errno. */
static int spawn(struct watch *watch, const char *input_path, char **words)
{
    int out[2], err[2];
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    sigset_t all, none;
    if (!open_pipe(out) || !open_pipe(err))
        return errno;
    sigfillset(&all);
    sigemptyset(&none);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, input_path, O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&files, out[1], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, err[1], STDERR_FILENO);
    int failure = posix_spawn(&watch->child, words[0], &files, &attributes, words, environ);
    posix_spawn_file_actions_destroy(&files);
    posix_spawnattr_destroy(&attributes);
    close(out[1]);
    close(err[1]);
    watch->watched[OUT].fd = out[0];
    watch->watched[ERR].fd = err[0];
    return failure;
}

static void stop_reading(struct watch *watch, int which)
{
    if (watch->watched[which].fd >= 0)
        close(watch->watched[which].fd);
    watch->watched[which].fd = -1;
}

/* Returns whether there was anything to pass on. */
static bool pass_on(struct watch *watch, int which)
{
    static struct {
        struct reply reply;
        char bytes[PIECE_SIZE];
    } piece;
    ssize_t length =
        watch->watched[which].fd < 0 ? -1 : read(watch->watched[which].fd, piece.bytes, sizeof piece.bytes);
    if (length == 0)
        stop_reading(watch, which);
    if (length <= 0)
        return false;
    watch->output_bytes += which == OUT ? (uint64_t)length : 0;
    piece.reply = (struct reply){which == OUT ? REPLY_OUT : REPLY_ERR, (uint32_t)length};
    return send_all(watch->watched[GRIDSTEP].fd, &piece, sizeof piece.reply + (size_t)length);
}

/* Leaves the child unreaped, so that its number cannot be reused before its group is killed. */
static bool has_exited(const struct watch *watch)
{
    char notes[64];
    siginfo_t news = {0};
    return read(exit_pipe[0], notes, sizeof notes) > 0 &&
           waitid(P_PID, (id_t)watch->child, &news, WEXITED | WNOHANG | WNOWAIT) == 0 && news.si_pid != 0;
}

/* CPU time decides; the clock only catches a program that waits, or that a loaded machine will never finish. */
static void check_usage(struct watch *watch)
{
    struct usage usage = usage_of(watch->child);
    double wall = seconds_now() - watch->started;
    watch->ending.cpu_seconds = GREATER(watch->ending.cpu_seconds, usage.cpu_seconds);
    watch->ending.peak_bytes = GREATER(watch->ending.peak_bytes, usage.resident_bytes);
    if (usage.resident_bytes > watch->limits.memory_bytes)
        watch->ending.how = OUT_OF_MEMORY;
    else if (usage.cpu_seconds > watch->limits.cpu_seconds)
        watch->ending.how = OUT_OF_TIME;
    else if (wall > watch->limits.idle_seconds && usage.cpu_seconds < wall / 25)
        watch->ending.how = IDLE;
}

static void follow(struct watch *watch)
{
    double sampled = watch->started = seconds_now();
    while (watch->ending.how == EXITED) {
        if (poll(watch->watched, WATCHED_COUNT, SAMPLE_MILLISECONDS) < 0)
            continue;
        for (int which = OUT; which <= ERR; which++)
            if (watch->watched[which].revents)
                pass_on(watch, which);
        if (watch->watched[GRIDSTEP].revents || (watch->watched[CHILD_EXITED].revents && has_exited(watch)))
            return;
        if (watch->output_bytes > watch->limits.output_bytes)
            watch->ending.how = FLOODED;
        else if (seconds_now() - sampled > SAMPLE_MILLISECONDS / 1e3 + (sampled - watch->started) / 100) {
            check_usage(watch);
            sampled = seconds_now();
        }
    }
}

static void name_fault(int signal_number, struct ending *ending)
{
    static const struct {
        int signal_number;
        enum fault fault;
        const char *name;
    } known[] = {{SIGSEGV, BAD_ACCESS, "SIGSEGV"},
                 {SIGFPE, BAD_DIVISION, "SIGFPE"},
                 {SIGABRT, ABORTED, "SIGABRT"},
                 {SIGILL, TRAPPED, "SIGILL"},
                 {SIGTRAP, TRAPPED, "SIGTRAP"}};
    size_t i = 0;
    while (i < COUNT_OF(known) && known[i].signal_number != signal_number)
        i++;
    ending->fault = i < COUNT_OF(known) ? known[i].fault : OTHER_FAULT;
    write_into(ending->reason, GRIDSTEP_ENGLISH, "{0}", i < COUNT_OF(known) ? known[i].name : strsignal(signal_number));
}

static void reap(struct watch *watch)
{
    struct ending *ending = &watch->ending;
    struct rusage usage = {0};
    int status = 0;
    kill(-watch->child, SIGKILL);
    kill(watch->child, SIGKILL);
    while (wait4(watch->child, &status, 0, &usage) < 0 && errno == EINTR)
        continue;
    kill_strays();
    for (int which = OUT; which <= ERR; which++)
        for (int i = 0; i < DRAINED_PIECES_MOST && pass_on(watch, which); i++)
            continue;
#ifndef __APPLE__
    usage.ru_maxrss *= 1024;
#endif
    double seconds = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                     (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    ending->cpu_seconds = GREATER(ending->cpu_seconds, seconds);
    ending->peak_bytes = GREATER(ending->peak_bytes, (uint64_t)usage.ru_maxrss);
    if (WIFSIGNALED(status))
        name_fault(WTERMSIG(status), ending);
    else
        ending->status = WEXITSTATUS(status);
    if (ending->how == EXITED)
        ending->how = ending->peak_bytes > watch->limits.memory_bytes    ? OUT_OF_MEMORY
                      : ending->cpu_seconds > watch->limits.cpu_seconds  ? OUT_OF_TIME
                      : watch->output_bytes > watch->limits.output_bytes ? FLOODED
                      : WIFSIGNALED(status)                              ? CRASHED
                                                                         : EXITED;
}

/* With NULL at the end. Release it with free. */
static char **split_words(char *text, size_t length)
{
    size_t count = 0;
    for (size_t at = 0; at < length; at++)
        count += text[at] == '\0';
    char **words = allocate(count + 1, sizeof *words);
    for (size_t i = 0; words && i < count; text += strlen(text) + 1)
        words[i++] = text;
    return words;
}

static void serve_request(int socket, struct request request, char *text)
{
    char **words = split_words(text, request.length);
    struct watch watch = {
        .limits = request.limits,
        .watched = {[OUT] = {-1, POLLIN},
                    [ERR] = {-1, POLLIN},
                    [CHILD_EXITED] = {exit_pipe[0], POLLIN},
                    [GRIDSTEP] = {socket, POLLIN}},
    };
    int failure = !words ? ENOMEM : chdir(text) != 0 ? errno : spawn(&watch, words[1], words + 2);
    free(words);
    if (failure) {
        watch.ending.how = NOT_STARTED;
        write_into(watch.ending.reason, GRIDSTEP_ENGLISH, "{0}", strerror(failure));
    } else {
        follow(&watch);
        reap(&watch);
    }
    stop_reading(&watch, OUT);
    stop_reading(&watch, ERR);
    char last[sizeof(struct reply) + sizeof watch.ending];
    memcpy(last, &(struct reply){REPLY_ENDING, sizeof watch.ending}, sizeof(struct reply));
    memcpy(last + sizeof(struct reply), &watch.ending, sizeof watch.ending);
    send_all(socket, last, sizeof last);
}

/* On the judge the stack is bounded only by the memory limit. macOS stops at 64 MiB. Each thread reserves as much
 * again, which would use up a capped address space. */
static void set_inherited_limits(void)
{
    struct rlimit stack, space;
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    if (getrlimit(RLIMIT_STACK, &stack) == 0 && getrlimit(RLIMIT_AS, &space) == 0) {
        rlim_t wanted = GREATER(stack.rlim_cur, space.rlim_cur / 64);
        stack.rlim_cur = LESSER(LESSER(wanted, stack.rlim_max), (rlim_t)512 << 20);
        setrlimit(RLIMIT_STACK, &stack);
    }
}

static bool serve_next(int socket)
{
    struct request request;
    char *text = read_all(socket, &request, sizeof request) ? allocate(request.length, 1) : NULL;
    bool received = text && read_all(socket, text, request.length);
    if (received && request.length > 0)
        serve_request(socket, request, text);
    free(text);
    return received;
}

void monitor_serve(int socket)
{
    sigset_t none;
    if (!open_pipe(exit_pipe) || fcntl(exit_pipe[1], F_SETFL, O_NONBLOCK) != 0)
        return;
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = note_exit, .sa_flags = SA_RESTART | SA_NOCLDSTOP}, NULL);
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    adopt_orphans();
    set_inherited_limits();
    while (serve_next(socket))
        continue;
}
