/* Runs other people's programs under limits, and leaves nothing behind. This guards against accidents; it is no
 * sandbox.
 *
 * Programs start from small monitor processes, because a child inherits its parent's peak memory. A monitor kills its
 * program when gridstep goes away, however that happens, and a janitor then removes the temporary folder. */
#pragma once

#include "os/files.h"

enum { MOST_JOBS = 64, MOST_WORDS = 256 };

struct run_limits {
    double cpu_seconds;
    double idle_seconds; /* of wall time with next to no CPU time used */
    uint64_t memory_bytes, output_bytes;
};

struct launch {
    const char *const *words; /* the first is a path; NULL at the end */
    const char *folder, *input_path;
    struct run_limits limits;
};

struct ending {
    enum { EXITED, SIGNALLED, OUT_OF_TIME, IDLE, OUT_OF_MEMORY, FLOODED, NOT_STARTED } how;
    int code; /* the exit status, the signal or errno */
    double cpu_seconds;
    uint64_t peak_bytes;
};

struct outcome {
    struct ending ending;
    struct buffer out, err;
};

struct workshop {
    char folder[PATH_SIZE / 2];
    int job_count;
    struct {
        int socket;
        struct outcome *outcome; /* NULL while it is free */
    } jobs[MOST_JOBS];
};

/* One at a time, and before the process has grown. `environment` is NAME=VALUE to set and NAME to unset, with NULL at
 * the end. Call workshop_close whatever it returns. */
bool workshop_open(struct workshop *workshop, int job_count, const char *const *environment, struct error *error);
void workshop_close(struct workshop *workshop);

bool workshop_start(struct workshop *workshop, int job, const struct launch *launch, struct outcome *outcome,
                    struct error *error);
bool workshop_wait(struct workshop *workshop, int job, struct error *error);
/* Ends the job's program early, if it has one. */
bool workshop_cancel(struct workshop *workshop, int job, struct error *error);

/* Overwrites a file in the temporary folder, in place, which costs less than making it anew. */
bool write_scratch_file(const char *path, const char *bytes, size_t length, struct error *error);

void outcome_free(struct outcome *outcome);
int processor_count(void);
double seconds_now(void);
