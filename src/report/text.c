#include "report/report.h"

#include "os/path.h"
#include "os/terminal.h"
#include "render/prose.h"

#include <stdio.h>
#include <string.h>

enum { MOST_SHOWN_LINES = 8, LEAST_SHOWN_LINES = 3, COMPILER_LINES = 18, WIDEST = 100, GAP = 4 };

void add_excerpt(const struct buffer *text, struct excerpt part, struct buffer *out)
{
    const char *at = buffer_text(text), *end = at + text->length;
    for (int line = 0; at < end && line < part.first_line + part.line_count; line++) {
        const char *newline = memchr(at, '\n', (size_t)(end - at)), *stop = newline ? newline : end;
        size_t length = (size_t)(stop - at) - (stop > at && stop[-1] == '\r'), start = out->length;
        if (line >= part.first_line) {
            size_t skipped = LESSER(part.skipped_bytes, length), cut = start + part.width - 3;
            buffer_add(out, skipped ? "..." : "");
            add_printable(out, at + skipped, LESSER(length - skipped, part.width + 1));
            if (out->length > start + part.width) {
                while (cut > start && (out->data[cut] & 0xC0) == 0x80)
                    cut--;
                buffer_truncate(out, cut);
                buffer_add(out, "...");
            }
            buffer_add_char(out, '\n');
        }
        at = newline ? newline + 1 : end;
    }
    buffer_add(out, at < end ? "...\n" : "");
}

static bool breaks_a_rule(const struct findings *findings)
{
    return findings->verdict == WA && !findings->blames_printing;
}

void add_why(const struct findings *findings, struct buffer *out)
{
    if (is_named(&findings->diagnosis)) {
        say(out, TEXT("Mistake (", "실수("));
        add_mistake_ids(&findings->diagnosis, out);
        buffer_add(out, "): ");
        add_diagnosis_summary(&findings->diagnosis, out);
    } else if (breaks_a_rule(findings)) {
        say(out, TEXT("No known mistake matches your program on every input, so none is named.",
                      "모든 입력에서 들어맞는 알려진 실수가 없어서 이름을 붙이지 않습니다."));
    }
}

void add_where(const struct findings *findings, struct buffer *out)
{
    const struct wrong_step *wrong = &findings->wrong_step;
    if (wrong->step)
        say(out, TEXT("First wrong step: {0} ({1}). {2}", "처음 틀리는 단계: {0}단계({1}). {2}"), wrong->step,
            wrong->observed ? TEXT("observed", "직접 확인") : TEXT("inferred, not observed", "확인하지 못한 추정"),
            wrong->account);
    if (wrong->parting < wrong->step)
        say(out, TEXT(" The cause comes earlier, at step {0} (inferred).", " 원인은 더 앞인 {0}단계에 있습니다(추정)."),
            wrong->parting);
}

static void list_rules(const gridstep_problem *problem, const struct findings *findings, bool passed,
                       struct buffer *out)
{
    int listed = 0;
    for (size_t i = 0; i < findings->probe_count; i++) {
        if (findings->probe_passed[i] != passed)
            continue;
        if (listed == 0)
            say(out,
                passed ? TEXT("Rules that hold: ", "지켜지는 규칙: ") : TEXT("Rules that fail: ", "어긋나는 규칙: "));
        if (listed == 1 && !passed)
            say(out, TEXT(" (start here: the rest may follow from it)",
                          "(이것부터 보세요. 나머지는 그 여파일 수 있습니다)"));
        say(out, listed++ ? "; {0}" : "{0}", problem->probes[i].rule);
    }
    buffer_add(out, listed ? ". " : "");
}

void add_rules_held(const gridstep_problem *problem, const struct findings *findings, struct buffer *out)
{
    if (is_named(&findings->diagnosis) || findings->blames_printing)
        return;
    list_rules(problem, findings, false, out);
    list_rules(problem, findings, true, out);
    if (out->length > 0 && out->data[out->length - 1] == ' ')
        buffer_truncate(out, out->length - 1);
}

/* Moves a draft into the report as one paragraph. It may quote the program, so it is made printable. */
static void put_paragraph(struct buffer *out, struct buffer *draft)
{
    struct buffer printable = {0};
    add_printable(&printable, buffer_text(draft), draft->length);
    if (printable.length)
        add_wrapped(out, printable.data, 0, LESSER(screen_size().cols, WIDEST));
    buffer_truncate(draft, 0);
    buffer_free(&printable);
}

static void add_resources(const struct findings *findings, double seconds, uint64_t bytes, struct buffer *out)
{
    char used[32], allowed[32];
    snprintf(used, sizeof used, "%.3f", seconds);
    snprintf(allowed, sizeof allowed, "%g", findings->allowed_seconds);
    say(out,
        TEXT("CPU time {0} s of {1} s, memory {2} MB of {3} MB.",
             "CPU 시간 {0}초(제한 {1}초), 메모리 {2} MB(제한 {3} MB)."),
        used, allowed, (bytes >> 20) + 1, findings->allowed_megabytes);
}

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

static void add_comparison(const struct trial *trial, bool answer_is_grid, int shown_lines, struct buffer *out)
{
    struct buffer columns[3] = {{.language = out->language}, {.language = out->language}, {.language = out->language}};
    const char *next[3];
    int widths[3] = {0}, room = GREATER(LESSER(screen_size().cols, WIDEST), 48) - 2 - 2 * GAP;
    fill_columns(trial, shown_lines, (size_t)(answer_is_grid || trial->outcome.out.length > 16 ? room / 3 : room - 26),
                 columns);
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

/* Relative where it can be, and quoted if a shell would need that. */
static void add_path_for_shell(const char *path, struct buffer *out)
{
    char here[PATH_SIZE];
    if (!absolute_path("", here, &(struct error){0}))
        *here = 0;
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

static void add_step_line_hint(const struct check_request *request, const struct findings *findings, struct buffer *out)
{
    say(out,
        TEXT(
            "To find the first wrong step, print this on standard error after each step\n(as 'gridstep explain {1}' defines one), and check again:\n  {0}\n",
            "처음 틀리는 단계를 찾으려면 단계마다 이 줄을 표준 에러에 출력하고\n다시 검사하세요(단계의 뜻은 'gridstep explain {1}'에 있습니다):\n  {0}\n"),
        findings->terms->step_line, request->problem->name);
}

static void add_next_steps(const struct check_request *request, const struct findings *findings, struct buffer *out)
{
    if (breaks_a_rule(findings) && !findings->wrong_step.step && !findings->prints_steps &&
        !request->problem->stepper->step_of)
        add_step_line_hint(request, findings, out);
    if (!findings->saved_path.length) {
        say(out, TEXT("Next: fix this, and check again.\n", "다음 할 일: 고친 뒤 다시 검사하세요.\n"));
        return;
    }
    say(out, breaks_a_rule(findings) || findings->wrong_step.step
                 ? TEXT("Next: watch the right run, fix yours, and check again. This input is saved.\n",
                        "다음 할 일: 올바른 실행을 보고 고친 뒤 다시 검사하세요. 이 입력은 저장했습니다.\n")
                 : TEXT("Next: fix this, and check again. This input is saved; to see its run:\n",
                        "다음 할 일: 고친 뒤 다시 검사하세요. 이 입력은 저장했습니다. 실행 과정 보기:\n"));
    say(out, "  gridstep show {0} ", request->problem->name);
    add_path_for_shell(buffer_text(&findings->saved_path), out);
    if (findings->wrong_step.step)
        say(out, " --step {0}", LESSER(findings->wrong_step.parting, findings->right_step_count));
    buffer_add_char(out, '\n');
}

static void add_failure(const struct check_request *request, const struct findings *findings, int shown_lines,
                        struct buffer *out, struct buffer *draft)
{
    const struct trial *trial = &findings->counterexample;
    const struct puzzle *puzzle = &trial->test.puzzle;
    say(draft, TEXT("Found at case {0} (seed {1})", "{0}번 케이스에서 발견(시드 {1})"), findings->cases, request->seed);
    if (!same_cell(findings->first_failing, (struct cell){puzzle->rows, puzzle->cols}))
        say(draft, TEXT(" and shrunk from {0} x {1}", ", {0} x {1}에서 줄임"), findings->first_failing.row,
            findings->first_failing.col);
    buffer_add(draft, ". ");
    add_resources(findings, trial->outcome.ending.cpu_seconds, trial->outcome.ending.peak_bytes, draft);
    put_paragraph(out, draft);
    buffer_add_char(out, '\n');
    add_comparison(trial, request->problem->stepper->answer_at != NULL, shown_lines, out);
    buffer_add_char(out, '\n');
    buffer_append(draft, findings->cause.data, findings->cause.length);
    put_paragraph(out, draft);
    add_why(findings, draft);
    put_paragraph(out, draft);
    add_where(findings, draft);
    put_paragraph(out, draft);
    if (breaks_a_rule(findings))
        add_rules_held(request->problem, findings, draft);
    put_paragraph(out, draft);
}

static void add_pass(const struct check_request *request, const struct findings *findings, struct buffer *out,
                     struct buffer *draft)
{
    say(draft,
        TEXT("Passed {0} {0:case/cases} (seed {1}), up to {2} x {3}. At most: ",
             "케이스 {0}개를 통과했습니다(시드 {1}, 최대 {2} x {3}). 가장 많이 쓴 "),
        findings->cases, request->seed, findings->largest.row, findings->largest.col);
    add_resources(findings, findings->slowest_seconds, findings->peak_bytes, draft);
    put_paragraph(out, draft);
    if (request->cases && request->cases < (uint64_t)findings->terms->effort.cases)
        say(draft, TEXT("That is fewer cases than usual, and not proof: leave out --cases for the full search.",
                        "평소보다 적은 케이스이고 증명도 아닙니다. 전체 검사를 하려면 --cases를 빼세요."));
    else
        say(draft,
            TEXT(
                "The cases aim at each rule and each known mistake, then go through every shape and size. That is evidence, not proof: another --seed tries other inputs.",
                "케이스는 규칙과 알려진 실수를 하나씩 겨눈 뒤 모든 모양과 크기를 훑습니다. 그래도 증명은 아닙니다. --seed를 바꾸면 다른 입력으로 검사합니다."));
    put_paragraph(out, draft);
}

static void add_report(const struct check_request *request, const struct findings *findings, int shown_lines,
                       struct buffer *out)
{
    struct buffer draft = {.language = out->language};
    say(out, wants_colour() ? "\033[1;{2}m{0}: {1}\033[0m\n" : "{0}: {1}\n", verdict_code(findings->verdict),
        verdict_name(findings->verdict), findings->verdict == AC ? 32 : 31);
    if (findings->verdict == CE)
        add_excerpt(&findings->cause, (struct excerpt){.line_count = COMPILER_LINES, .width = 2 * (size_t)WIDEST}, out);
    else if (findings->verdict == AC)
        add_pass(request, findings, out, &draft);
    else
        add_failure(request, findings, shown_lines, out, &draft);
    for (size_t i = 0; i < findings->note_count; i++) {
        say(&draft, TEXT("Warning: {0}", "주의: {0}"), buffer_text(&findings->notes[i].message));
        put_paragraph(out, &draft);
    }
    if (findings->verdict != AC)
        add_next_steps(request, findings, out);
    buffer_free(&draft);
}

/* To fit the screen, it shows less of the input, which is saved whole. */
void report_text(const struct check_request *request, const struct findings *findings, struct buffer *out)
{
    for (int shown_lines = MOST_SHOWN_LINES; shown_lines >= LEAST_SHOWN_LINES; shown_lines--) {
        buffer_truncate(out, 0);
        add_report(request, findings, shown_lines, out);
        if (count_lines(out) <= screen_size().rows)
            return;
    }
}
