#include "report/columns.h"

#include "render/prose.h"
#include "report/excerpt.h"

#include <string.h>

enum { NARROWEST = 48, GAP = 4, SHORT_ANSWER = 16 };

/* Inserts a line of carets under the word that differs, if it is in view. */
static void mark_difference(struct buffer *column, int line, size_t offset, size_t length, size_t width)
{
    struct buffer marked = {0};
    const char *at = buffer_text(column);
    for (int i = 0; i <= line && *at; i++)
        at += strcspn(at, "\n") + 1;
    buffer_append(&marked, buffer_text(column), (size_t)(at - buffer_text(column)));
    buffer_repeat(&marked, ' ', (int)LESSER(offset, width - 3));
    buffer_repeat(&marked, '^', (int)clamp((int64_t)length, 1, (int64_t)(width - LESSER(offset, width - 3))));
    say(&marked, "\n{0}", at);
    buffer_free(column);
    *column = marked;
}

static void fill_columns(const struct trial *trial, int shown_lines, size_t width, struct buffer columns[3])
{
    struct words printed = words_of(&trial->outcome.out), right = words_of(&trial->expected);
    bool differs = trial->verdict == WA && first_difference(&printed, &right) >= 0;
    const char *line_start = buffer_text(&trial->outcome.out);
    int line = 0;
    for (const char *at = line_start; differs && at < printed.word; at++)
        if (*at == '\n') {
            line++;
            line_start = at + 1;
        }
    int first = line < shown_lines ? 0 : line - 2;
    size_t offset = differs ? (size_t)(printed.word - line_start) : 0;
    struct excerpt around = {first, shown_lines, offset + printed.length + 3 > width ? offset - LESSER(offset, 4) : 0,
                             width};
    say(&columns[0], TEXT("Input\n", "입력\n"));
    say(&columns[1], first ? TEXT("Expected, line {0} on\n", "정답({0}줄부터)\n") : TEXT("Expected\n", "정답\n"),
        first + 1);
    say(&columns[2], TEXT("Your output\n", "내 출력\n"));
    add_excerpt(&trial->input, (struct excerpt){.line_count = shown_lines, .width = width}, &columns[0]);
    add_excerpt(&trial->expected, around, &columns[1]);
    add_excerpt(&trial->outcome.out, around, &columns[2]);
    if (trial->outcome.out.length == 0)
        say(&columns[2], TEXT("(nothing)\n", "(없음)\n"));
    else if (differs)
        mark_difference(&columns[2], 1 + line - first,
                        around.skipped_bytes ? offset - around.skipped_bytes + 3 : offset, printed.length, width);
}

void add_columns(const struct trial *trial, int shown_lines, int width, struct buffer *out)
{
    struct buffer columns[3] = {{.language = out->language}, {.language = out->language}, {.language = out->language}};
    const char *next[3];
    int widths[3] = {0}, room = GREATER(width, NARROWEST) - 2 - 2 * GAP;
    bool answers_are_short = GREATER(trial->expected.length, trial->outcome.out.length) <= SHORT_ANSWER;
    fill_columns(trial, shown_lines, (size_t)(answers_are_short ? room - 26 : room / 3), columns);
    for (int i = 0; i < 3; i++)
        for (const char *line = next[i] = buffer_text(&columns[i]); *line; line += strcspn(line, "\n") + 1)
            widths[i] = GREATER(widths[i], columns_of(line, strcspn(line, "\n")));
    while (*next[0] || *next[1] || *next[2]) {
        for (int i = 0, pending = 2; i < 3; i++) {
            size_t length = strcspn(next[i], "\n");
            buffer_repeat(out, ' ', length ? pending : 0);
            buffer_append(out, next[i], length);
            pending = (length ? 0 : pending) + widths[i] + GAP - columns_of(next[i], length);
            next[i] += length + (next[i][length] == '\n');
        }
        buffer_add_char(out, '\n');
    }
    for (int i = 0; i < 3; i++)
        buffer_free(&columns[i]);
}
