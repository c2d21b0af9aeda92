/* The bytes are what a program printed. The step-line reader must find just the lines that a plain one finds, under
 * every convention, and a comparison must stop at the first line that the public stepper does not confirm. */
#undef NDEBUG

#include "engine/cases.h"
#include "engine/step_lines.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\r"

enum { MOST_DIGITS = 18 };

static bool is_number(const char *word)
{
    const char *digits = word + (*word == '-');
    return *digits && strlen(digits) <= MOST_DIGITS && strspn(digits, "0123456789") == strlen(digits);
}

static bool parse_words(char *line, int64_t fields[3])
{
    const char *word = strtok(line, BLANKS);
    if (!word || strcmp(word, "step") != 0)
        return false;
    for (int i = 0; i < 3; i++) {
        if (!(word = strtok(NULL, BLANKS)) || !is_number(word))
            return false;
        fields[i] = strtoll(word, NULL, 10);
    }
    return !strtok(NULL, BLANKS);
}

static bool plain_next_line(const char **at, const char *end, int64_t fields[3])
{
    bool found = false;
    while (!found && *at < end) {
        size_t length = 0;
        while (*at + length < end && (*at)[length] != '\n')
            length++;
        char *line = strndup(*at, length);
        assert(line);
        found = strlen(line) == length && parse_words(line, fields);
        free(line);
        *at += length + (*at + length < end);
    }
    return found;
}

/* A number too large for any grid need only stay so. */
static bool stands_for(int read, int64_t printed)
{
    const int far = 1000000;
    return clamp(read, -far, far) == clamp(printed, -far, far);
}

static void expect_plain_lines(const char *text, const char *end, unsigned convention)
{
    const char *at = text, *plain_at = text;
    int64_t fields[3], base = convention & ONE_BASED ? 1 : 0;
    struct step_line line;
    for (;;) {
        bool found = next_step_line(&at, end, convention, &line), expected = plain_next_line(&plain_at, end, fields);
        assert(found == expected && at == plain_at);
        if (!expected)
            return;
        assert(stands_for(line.cell.row, fields[convention & SWAPPED ? 1 : 0] - base));
        assert(stands_for(line.cell.col, fields[convention & SWAPPED ? 0 : 1] - base));
        assert(line.total == fields[2]);
    }
}

static void expect_comparison(const gridstep_problem *problem, const struct buffer *printed, unsigned convention)
{
    struct error error = {0};
    struct puzzle puzzle = {0};
    struct step_comparison comparison;
    gridstep_source source = {problem->example, .length = strlen(problem->example)};
    gridstep_run *run = NULL;
    bool ready = parse_puzzle(problem, problem->example, &puzzle, &error) &&
                 compare_step_lines(problem, &puzzle, printed, convention, &comparison, &error) &&
                 gridstep_run_open(problem, &source, &run, NULL, NULL) == GRIDSTEP_OK;
    assert(ready);

    const char *at = buffer_text(printed), *end = at + printed->length;
    for (uint64_t i = 0; i <= comparison.agreed; i++) {
        struct step_line line = {0};
        gridstep_step step = {0};
        bool has_line = next_step_line(&at, end, convention, &line), has_step = gridstep_run_next(run, &step);
        bool agrees = has_line && has_step && line.cell.row == step.row && line.cell.col == step.col &&
                      line.total == (int64_t)step.total;
        assert(agrees == (i < comparison.agreed));
        if (agrees)
            continue;
        assert(has_line == (comparison.result == STEP_DIFFERS || comparison.result == STEP_EXTRA));
        assert(has_step == (comparison.result == STEP_DIFFERS || comparison.result == STEP_MISSING));
        assert(!has_line || (same_cell(comparison.theirs.cell, line.cell) && comparison.theirs.total == line.total));
        assert(!has_step || (same_cell(comparison.right.cell, (struct cell){step.row, step.col}) &&
                             comparison.right.total == (int64_t)step.total));
    }
    gridstep_run_close(run);
    puzzle_free(&puzzle);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buffer printed = {0};
    buffer_append(&printed, data, size);
    for (unsigned convention = 0; convention < CONVENTION_COUNT; convention++) {
        /* The fuzzer's own copy has no NUL after it, so reading past the end shows. */
        expect_plain_lines((const char *)data, (const char *)data + size, convention);
        expect_comparison(gridstep_problem_find("shark"), &printed, convention);
    }
    buffer_free(&printed);
    return 0;
}
