/* A learner's program, made ready to run from a copy in the temporary folder. */
#pragma once

#include "check/java.h"
#include "check/language.h"
#include "os/process.h"

struct program_request {
    const struct language *language;
    const char *source_path, *compiler, *flags; /* the last two may be NULL */
    char **command;                             /* in place of a source */
};

struct command_line {
    const char *words[MOST_WORDS + 1];
    char text[8 * PATH_SIZE];
};

struct program {
    struct program_request request;
    struct workshop *workshop;
    struct buffer source; /* as UTF-8 */
    char compiler[PATH_SIZE], runtime[PATH_SIZE], copy_name[JAVA_NAME_SIZE + 8];
    struct java_names java;
    uint64_t megabytes;
    struct command_line run, sanitized_run;
};

enum build_result { BUILT, DID_NOT_COMPILE, COULD_NOT_BUILD };

/* `log` receives what the compiler says. Release program->source with buffer_free. */
enum build_result program_build(struct program *program, struct outcome *log, struct error *error);
/* Returns false where the language or its compiler has no sanitizers. */
bool program_build_sanitized(struct program *program);

/* Adds the name of each data file that the source seems to read, with its NUL. */
void find_input_files(const struct program *program, struct buffer *names);

/* Copies text with the copy's name and folder replaced by the learner's own. */
void add_with_source_name(const struct program *program, const char *text, size_t length, struct buffer *out);

/* Fails if the run never began, or if Java or Node.js could not set itself up. Neither is the program's fault. */
bool confirm_start(const char *name, const struct outcome *outcome, struct error *error);
