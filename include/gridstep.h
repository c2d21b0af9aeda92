/* libgridstep: exact, checked solvers for grid simulation problems.
 *
 * The library never prints, exits or starts a process, and keeps no state of its own, so any number of threads may call
 * it at once. Only a gridstep_run must stay with one thread at a time. Text is UTF-8. Rows and columns count from 0.
 */
#ifndef GRIDSTEP_H
#define GRIDSTEP_H

#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define GRIDSTEP_API __attribute__((visibility("default")))
#else
#define GRIDSTEP_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define GRIDSTEP_VERSION "0.1.0"

/* The version of the library that is linked, which may be later than GRIDSTEP_VERSION. */
GRIDSTEP_API const char *gridstep_version(void);

/* ---- Errors and options ---- */

typedef enum gridstep_status {
    GRIDSTEP_OK = 0,
    GRIDSTEP_BAD_INPUT = 1,    /* the input breaks the format or a limit */
    GRIDSTEP_BAD_ARGUMENT = 2, /* the call is wrong: a null problem, an unknown shape */
    GRIDSTEP_IO_ERROR = 3,     /* a callback reported failure */
    GRIDSTEP_NO_MEMORY = 4
} gridstep_status;

typedef enum gridstep_language { GRIDSTEP_ENGLISH = 0, GRIDSTEP_KOREAN = 1 } gridstep_language;

/* Every function that takes one fills it in, on success too. It may be NULL. */
typedef struct gridstep_error {
    gridstep_status code;
    uint64_t line, column; /* from 1, columns in characters; 0 when the error has no place in the input */
    char message[512];     /* one that is too long ends in "..." */
} gridstep_error;

/* NULL means the defaults, which are all zero. Set `size` to sizeof(gridstep_options). */
typedef struct gridstep_options {
    size_t size;
    gridstep_language language;
    /* Hears of anything odd in an input that was accepted all the same, such as a skipped title. */
    void (*note)(void *context, uint64_t line, const char *message);
    void *note_context;
} gridstep_options;

/* ---- Input and output ---- */

/* Input comes from `read` if that is set, and otherwise from the `length` bytes at `data`. */
typedef struct gridstep_source {
    const char *data;
    size_t length;
    /* Returns how many bytes it stored: 0 at the end, negative on failure. */
    int64_t (*read)(void *context, char *bytes, size_t capacity);
    void *context;
} gridstep_source;

/* Output goes to `write` if that is set. Otherwise a successful call leaves it in `data`, with a NUL after its `length`
 * bytes, and the caller releases it with gridstep_free. */
typedef struct gridstep_sink {
    char *data;
    size_t length;
    /* Takes all the bytes and returns 0, or fails with any other value. */
    int (*write)(void *context, const char *bytes, size_t length);
    void *context;
} gridstep_sink;

GRIDSTEP_API void gridstep_free(char *data);

/* ---- Problems. They and their strings last as long as the program. ---- */

typedef struct gridstep_problem gridstep_problem;

/* The problems in order of name; NULL past the last. */
GRIDSTEP_API const gridstep_problem *gridstep_problem_at(size_t index);
/* By name ("shark"), number ("16236") or Korean title, with or without its spaces; NULL if there is none. */
GRIDSTEP_API const gridstep_problem *gridstep_problem_find(const char *name);

GRIDSTEP_API const char *gridstep_problem_name(const gridstep_problem *problem);
GRIDSTEP_API uint32_t gridstep_problem_number(const gridstep_problem *problem);
GRIDSTEP_API const char *gridstep_problem_summary(const gridstep_problem *problem, gridstep_language language);
/* A small legal input. */
GRIDSTEP_API const char *gridstep_problem_example(const gridstep_problem *problem);
/* The names of the shapes that gridstep_generate makes; NULL past the last. */
GRIDSTEP_API const char *gridstep_problem_shape(const gridstep_problem *problem, size_t index);

/* ---- Solving, validating, generating ---- */

/* Writes the answer as a judge expects it. Nothing is written unless the whole input is legal. */
GRIDSTEP_API gridstep_status gridstep_solve(const gridstep_problem *problem, const gridstep_source *input,
                                            gridstep_sink *answer, const gridstep_options *options,
                                            gridstep_error *error);

/* Checks the input against the judge's limits, which are narrower than those of gridstep_solve. */
GRIDSTEP_API gridstep_status gridstep_validate(const gridstep_problem *problem, const gridstep_source *input,
                                               const gridstep_options *options, gridstep_error *error);

/* Set `size` to sizeof(gridstep_recipe). One recipe gives the same bytes on every platform and in every version. */
typedef struct gridstep_recipe {
    size_t size;
    uint64_t seed;
    uint32_t side;      /* the grid's longer side, or N where there is no grid; 0 leaves it to the seed */
    const char *shape;  /* NULL means "random" */
    const char *header; /* header numbers to fix, such as "M=5,K=100"; may be NULL */
} gridstep_recipe;

/* Writes a legal input, which keeps to the judge's limits unless the recipe asks for more. */
GRIDSTEP_API gridstep_status gridstep_generate(const gridstep_problem *problem, const gridstep_recipe *recipe,
                                               gridstep_sink *input, const gridstep_options *options,
                                               gridstep_error *error);

/* ---- Stepping ---- */

typedef struct gridstep_run gridstep_run;

typedef struct gridstep_step {
    uint64_t number; /* from 1 */
    int32_t row, col;
    uint64_t total, total_high; /* the running total is total_high * 2^64 + total, in two's complement */
} gridstep_step;

/* Reads and checks the whole input. On success the caller releases *run with gridstep_run_close. */
GRIDSTEP_API gridstep_status gridstep_run_open(const gridstep_problem *problem, const gridstep_source *input,
                                               gridstep_run **run, const gridstep_options *options,
                                               gridstep_error *error);

/* Takes one step and returns 1, or returns 0 once the run is over. It cannot fail. `step` may be NULL. */
GRIDSTEP_API int gridstep_run_next(gridstep_run *run, gridstep_step *step);

/* Where the run stands, as one line of `gridstep trace`: the start, the latest step or the answer. The run owns the
 * text, until the next call on it. NULL if memory runs out. */
GRIDSTEP_API const char *gridstep_run_json(gridstep_run *run);

/* Accepts NULL. */
GRIDSTEP_API void gridstep_run_close(gridstep_run *run);

#ifdef __cplusplus
}
#endif

#endif
