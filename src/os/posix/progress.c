/* Drawn from a timer's signal, so that work which never reports still shows that it is alive. */
#include "os/progress.h"

#include "base/text.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/time.h>

enum { BAR_WIDTH = 24, PULSE_WIDTH = 4 };

static const char erase_line[] = "\r\033[K";
static _Atomic(const char *) current_label;
static _Atomic uint64_t work_done, work_total;
static volatile sig_atomic_t ticks;

static void draw(int signal_number)
{
    int saved_errno = errno;
    char array[160];
    struct buffer line = buffer_over(array, sizeof array, GRIDSTEP_ENGLISH);
    uint64_t done = work_done, total = work_total;
    bool measured = done < total;
    int first = measured ? 0 : ticks % (BAR_WIDTH - PULSE_WIDTH + 1);
    int filled = measured ? (int)(done * BAR_WIDTH / total) : PULSE_WIDTH;
    (void)signal_number;
    ticks++;
    say(&line, "{0}{1} [", erase_line, current_label);
    for (int i = 0; i < BAR_WIDTH; i++)
        buffer_add_char(&line, i >= first && i < first + filled ? '#' : '.');
    say(&line, measured ? "] {0}%" : "]", measured ? done * 100 / total : 0);
    write_stream(STANDARD_ERROR, array, line.length);
    errno = saved_errno;
}

void progress_begin(const char *label, uint64_t total)
{
    bool running = current_label != NULL;
    if (!running && !is_terminal(STANDARD_ERROR))
        return;
    work_done = 0;
    work_total = total;
    current_label = label;
    if (running)
        return;
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = draw, .sa_flags = SA_RESTART}, NULL);
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value.tv_sec = 1, .it_interval.tv_usec = 100000}, NULL);
}

void progress_advance(uint64_t amount)
{
    work_done += amount;
}

void progress_give_way(enum standard_stream stream)
{
    if (current_label && is_terminal(stream))
        progress_end();
}

void progress_end(void)
{
    if (!current_label)
        return;
    setitimer(ITIMER_REAL, &(struct itimerval){0}, NULL);
    if (ticks)
        write_stream(STANDARD_ERROR, erase_line, strlen(erase_line));
    ticks = 0;
    current_label = NULL;
}
