#include "os/posix/monitor.h"
#include "os/progress.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { ERR_KEPT = 8 << 20 };

static const int fatal_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
static struct workshop *open_workshop;
static pid_t helpers[MOST_JOBS + 1];
static volatile sig_atomic_t helper_count;
static int lifeline = -1; /* the janitor waits until every copy of this is closed */

bool read_all(int descriptor, void *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        ssize_t got = read(descriptor, (char *)bytes + done, length - done);
        if (got == 0 || (got < 0 && errno != EINTR))
            return false;
        done += got < 0 ? 0 : (size_t)got;
    }
    return true;
}

bool send_all(int socket, const void *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        ssize_t sent = send(socket, (const char *)bytes + done, length - done, MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR)
            return false;
        done += sent < 0 ? 0 : (size_t)sent;
    }
    return true;
}

/* One that we were told to ignore, as by nohup, stays ignored. */
static void handle_fatal_signals(void (*handler)(int))
{
    struct sigaction before;
    for (size_t i = 0; i < COUNT_OF(fatal_signals); i++)
        if (sigaction(fatal_signals[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(fatal_signals[i], &(struct sigaction){.sa_handler = handler}, NULL);
}

static void close_sockets(struct workshop *workshop)
{
    while (workshop->job_count > 0)
        close(workshop->jobs[--workshop->job_count].socket);
}

void workshop_close(struct workshop *workshop)
{
    close_sockets(workshop);
    if (lifeline >= 0)
        close(lifeline);
    lifeline = -1;
    while (helper_count > 0)
        if (waitpid(helpers[helper_count - 1], NULL, 0) > 0 || errno != EINTR)
            helper_count--;
    handle_fatal_signals(SIG_DFL);
}

/* Waits for the clean-up, so that it is done by the time that the shell sees us end. */
static void close_and_die(int signal_number)
{
    progress_end();
    workshop_close(open_workshop);
    raise(signal_number);
}

/* A helper leaves our process group and our output, and outlives whatever signal ends us. */
static pid_t fork_helper(void)
{
    pid_t child = fork();
    if (child > 0)
        helpers[helper_count++] = child;
    if (child != 0)
        return child;
    int nowhere = open("/dev/null", O_RDWR);
    setpgid(0, 0);
    handle_fatal_signals(SIG_IGN);
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        dup2(nowhere, descriptor);
    close(nowhere);
    return 0;
}

static bool open_pair(int ends[2])
{
    return socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

static bool start_janitor(const struct workshop *workshop)
{
    int ends[2];
    pid_t child = open_pair(ends) ? fork_helper() : -1;
    if (child == 0) {
        close(ends[0]);
        read_all(ends[1], &child, 1);
        remove_tree(workshop->folder);
        _exit(0);
    }
    if (child < 0) {
        remove_tree(workshop->folder);
        return false;
    }
    lifeline = ends[0];
    return close(ends[1]) == 0;
}

static bool start_monitor(struct workshop *workshop, const char *const *environment)
{
    int ends[2];
    pid_t child = open_pair(ends) ? fork_helper() : -1;
    if (child == 0) {
        close(ends[0]);
        close_sockets(workshop);
        setenv("TMPDIR", workshop->folder, 1);
        for (; *environment; environment++)
            (void)(strchr(*environment, '=') ? putenv((char *)*environment) : unsetenv(*environment));
        monitor_serve(ends[1]);
        _exit(0);
    }
    if (child < 0)
        return false;
    workshop->jobs[workshop->job_count++].socket = ends[0];
    return close(ends[1]) == 0;
}

static bool lost_monitor(struct error *error)
{
    return fail(error, GRIDSTEP_IO_ERROR,
                TEXT("cannot start or reach a helper process", "보조 프로세스를 띄우지 못했거나 연결이 끊겼습니다"));
}

bool workshop_open(struct workshop *workshop, int job_count, const char *const *environment, struct error *error)
{
    const char *chosen = getenv("TMPDIR");
    char parent[PATH_SIZE];
    *workshop = (struct workshop){0};
    open_workshop = workshop;
    absolute_path(chosen && *chosen ? chosen : "/tmp", parent);
    write_into(workshop->folder, GRIDSTEP_ENGLISH, "{0}/gridstep-XXXXXX", parent);
    if (!mkdtemp(workshop->folder))
        return fail_to_write(error, parent);
    bool started = start_janitor(workshop);
    handle_fatal_signals(close_and_die);
    while (started && workshop->job_count < job_count)
        started = start_monitor(workshop, environment);
    return started || lost_monitor(error);
}

bool workshop_start(struct workshop *workshop, int job, const struct launch *launch, struct outcome *outcome,
                    struct error *error)
{
    struct request request = {launch->limits, 0};
    struct buffer message = {0};
    size_t word_count = 0;
    buffer_append(&message, &request, sizeof request);
    buffer_append(&message, launch->folder, strlen(launch->folder) + 1);
    buffer_append(&message, launch->input_path, strlen(launch->input_path) + 1);
    for (; launch->words[word_count]; word_count++)
        buffer_append(&message, launch->words[word_count], strlen(launch->words[word_count]) + 1);
    request.length = message.length - sizeof request;
    if (message.failed)
        out_of_memory(error);
    else if (request.length > REQUEST_TEXT_SIZE || word_count > MOST_WORDS)
        fail(error, GRIDSTEP_BAD_ARGUMENT, TEXT("the command is too long", "명령이 너무 깁니다"));
    else if (!send_all(workshop->jobs[job].socket, memcpy(message.data, &request, sizeof request), message.length))
        lost_monitor(error);
    else
        workshop->jobs[job].outcome = outcome;
    buffer_free(&message);
    buffer_truncate(&outcome->out, 0);
    buffer_truncate(&outcome->err, 0);
    return !has_failed(error);
}

static bool receive(struct workshop *workshop, int job, struct error *error)
{
    struct outcome *outcome = workshop->jobs[job].outcome;
    struct reply reply;
    char piece[PIECE_SIZE];
    if (!read_all(workshop->jobs[job].socket, &reply, sizeof reply) ||
        !read_all(workshop->jobs[job].socket, piece, reply.length))
        return lost_monitor(error);
    if (reply.kind == REPLY_ENDING) {
        memcpy(&outcome->ending, piece, sizeof outcome->ending);
        workshop->jobs[job].outcome = NULL;
        return !(outcome->out.failed || outcome->err.failed) || out_of_memory(error);
    }
    if (outcome->err.length > 2 * (size_t)ERR_KEPT) /* the first steps and the last words matter most */
        buffer_truncate(&outcome->err, ERR_KEPT);
    buffer_append(reply.kind == REPLY_OUT ? &outcome->out : &outcome->err, piece, reply.length);
    return true;
}

/* Listens to every job, so that none stalls on its output meanwhile. */
bool workshop_wait(struct workshop *workshop, int job, struct error *error)
{
    while (workshop->jobs[job].outcome) {
        struct pollfd sockets[MOST_JOBS];
        for (int i = 0; i < workshop->job_count; i++)
            sockets[i] = (struct pollfd){workshop->jobs[i].outcome ? workshop->jobs[i].socket : -1, POLLIN, 0};
        if (poll(sockets, (nfds_t)workshop->job_count, -1) < 0 && errno != EINTR)
            return lost_monitor(error);
        for (int i = 0; i < workshop->job_count; i++)
            if (workshop->jobs[i].outcome && sockets[i].revents && !receive(workshop, i, error))
                return false;
    }
    return true;
}

bool workshop_cancel(struct workshop *workshop, int job, struct error *error)
{
    if (workshop->jobs[job].outcome)
        send_all(workshop->jobs[job].socket, &(struct request){0}, sizeof(struct request));
    return workshop_wait(workshop, job, error);
}

bool write_scratch_file(const char *path, const char *bytes, size_t length, struct error *error)
{
    int descriptor = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    bool written =
        (descriptor >= 0 && write_all(descriptor, bytes, length) && ftruncate(descriptor, (off_t)length) == 0) ||
        fail_to_write(error, path);
    if (descriptor >= 0)
        close(descriptor);
    return written;
}

void outcome_free(struct outcome *outcome)
{
    buffer_free(&outcome->out);
    buffer_free(&outcome->err);
}

int processor_count(void)
{
    return (int)clamp(sysconf(_SC_NPROCESSORS_ONLN), 1, MOST_JOBS);
}

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
