#include "report/forms.h"

#include "render/prose.h"
#include "report/columns.h"
#include "report/excerpt.h"

#include <string.h>

enum { MOST_SHOWN_LINES = 8, LEAST_SHOWN_LINES = 3, COMPILER_LINES = 18, WIDEST = 100 };

struct layout {
    const struct report *report;
    const struct text_setting *setting;
    int width, shown_lines;
};

/* A sentence may quote the program, so it is made printable. */
static void add_paragraph(const struct layout *layout, const char *label, const struct buffer *sentence,
                          struct buffer *out)
{
    struct buffer printable = {0};
    buffer_add(&printable, label);
    add_printable(&printable, buffer_text(sentence), sentence->length);
    if (printable.length)
        add_wrapped(out, printable.data, 0, layout->width);
    buffer_free(&printable);
}

/* Relative where it can be, and quoted if a shell would need that. */
static void add_path_for_shell(const char *path, const char *here, struct buffer *out)
{
    path += strncmp(path, here, strlen(here)) == 0 ? strlen(here) : 0;
    const char *quote =
        path[strspn(path, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789./_-")] ? "'" : "";
    for (buffer_add(out, quote); *path; path += *path == '\'') {
        add_printable(out, path, strcspn(path, "'"));
        path += strcspn(path, "'");
        buffer_add(out, *path ? "'\\''" : "");
    }
    buffer_add(out, quote);
}

static void add_replay(const struct layout *layout, const struct statement *statement, struct buffer *out)
{
    say(out, "  gridstep show {0} ", layout->report->request->problem->name);
    add_path_for_shell(statement->replay.path, layout->setting->folder, out);
    say(out, statement->replay.has_step ? " --step {0}\n" : "\n", statement->replay.step);
}

static void add_cause(const struct layout *layout, const struct buffer *cause, struct buffer *out)
{
    if (find_statement(layout->report, VERDICT)->verdict == CE)
        add_excerpt(cause, (struct excerpt){.line_count = COMPILER_LINES, .width = 2 * (size_t)WIDEST}, out);
    else
        add_paragraph(layout, "", cause, out);
}

static void add_counterexample(const struct layout *layout, const struct trial *trial, struct buffer *out)
{
    buffer_add_char(out, '\n');
    add_columns(trial, layout->shown_lines, layout->width, out);
    buffer_add_char(out, '\n');
}

static void lay_out(const struct layout *layout, const struct statement *statement, struct buffer *out)
{
    const struct buffer *sentence = &statement->sentence;
    switch (statement->kind) {
    case VERDICT:
        say(out, layout->setting->colour ? "\033[1;{1}m{0}\033[0m\n" : "{0}\n", buffer_text(sentence),
            statement->verdict == AC ? 32 : 31);
        break;
    case COUNTEREXAMPLE: add_counterexample(layout, statement->counterexample, out); break;
    case CAUSE: add_cause(layout, sentence, out); break;
    case WARNING: add_paragraph(layout, text_in(TEXT("Warning: ", "주의: "), out->language), sentence, out); break;
    case STEP_LINE_HINT:
    case NEXT_STEP: buffer_add(out, buffer_text(sentence)); break;
    case REPLAY: add_replay(layout, statement, out); break;
    default: add_paragraph(layout, "", sentence, out);
    }
}

/* To fit the screen, it shows less of the input, which is saved whole. */
void report_text(const struct report *report, const struct text_setting *setting, struct buffer *out)
{
    struct layout layout = {.report = report, .setting = setting, .width = LESSER(setting->cols, WIDEST)};
    for (layout.shown_lines = MOST_SHOWN_LINES; layout.shown_lines >= LEAST_SHOWN_LINES; layout.shown_lines--) {
        buffer_truncate(out, 0);
        for (size_t i = 0; i < report->count; i++)
            lay_out(&layout, &report->statements[i], out);
        if (count_lines(out) <= setting->rows)
            return;
    }
}
