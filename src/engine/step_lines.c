#include "engine/step_lines.h"

#include "engine/walk.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_FIELD = 18 };

static const char *skip_blanks(const char *at, const char *end)
{
    while (at < end && (*at == ' ' || *at == '\t' || *at == '\r'))
        at++;
    return at;
}

/* Returns what follows the number, or NULL. */
static const char *read_field(const char *at, const char *end, int64_t *value)
{
    const char *sign = skip_blanks(at, end), *first = sign + (sign < end && *sign == '-'), *digit = first;
    for (*value = 0; digit < end && digit - first < LONGEST_FIELD && *digit >= '0' && *digit <= '9'; digit++)
        *value = *value * 10 + (first > sign ? '0' - *digit : *digit - '0');
    return sign > at && digit > first ? digit : NULL;
}

static bool read_line(const char *at, const char *end, int64_t fields[3])
{
    at = skip_blanks(at, end);
    at = end - at > 4 && memcmp(at, "step", 4) == 0 ? at + 4 : NULL;
    for (int i = 0; i < 3 && at; i++)
        at = read_field(at, end, &fields[i]);
    return at && skip_blanks(at, end) == end;
}

bool next_step_line(const char **at, const char *end, unsigned convention, struct step_line *line)
{
    while (*at < end) {
        const char *start = *at, *newline = memchr(start, '\n', (size_t)(end - start));
        int64_t fields[3], base = convention & ONE_BASED;
        bool swapped = convention & SWAPPED;
        *at = newline ? newline + 1 : end;
        if (read_line(start, newline ? newline : end, fields)) {
            line->cell.row = (int)clamp(fields[swapped] - base, INT32_MIN / 2, INT32_MAX / 2);
            line->cell.col = (int)clamp(fields[!swapped] - base, INT32_MIN / 2, INT32_MAX / 2);
            line->total = fields[2];
            return true;
        }
    }
    return false;
}

bool compare_step_lines(const gridstep_problem *problem, const struct puzzle *puzzle, const struct buffer *printed,
                        unsigned convention, struct step_comparison *comparison, struct error *error)
{
    const char *at = buffer_text(printed), *end = at + printed->length;
    struct run *run = run_start(problem, puzzle, NULL, error);
    *comparison = (struct step_comparison){0};
    for (; run; comparison->agreed++) {
        bool has_line = next_step_line(&at, end, convention, &comparison->theirs),
             has_step = run_step(problem, run) == STEPPED;
        comparison->right = (struct step_line){run->cell, (int64_t)run->total.low};
        if (has_line && has_step && same_cell(run->cell, comparison->theirs.cell) &&
            comparison->right.total == comparison->theirs.total)
            continue;
        if (has_line)
            comparison->result = has_step ? STEP_DIFFERS : STEP_EXTRA;
        else
            comparison->result = has_step ? STEP_MISSING : ALL_STEPS_AGREE;
        break;
    }
    free(run);
    return !has_failed(error);
}
