#include "cli/command.h"

#include "engine/projector.h"
#include "engine/statement.h"
#include "os/terminal.h"
#include "render/ascii.h"
#include "render/prose.h"

#include <string.h>

enum { STEPS_TOLD = 4, STEP_PICTURED = 1, WIDEST = 100 };

struct article {
    struct buffer *out;
    bool markdown;
    int width;
};

static void add_heading(const struct article *article, struct text heading)
{
    say(article->out,
        article->markdown ? "\n## {0}\n\n"
        : wants_colour()  ? "\n\033[1m{0}\033[0m\n\n"
                          : "\n== {0} ==\n\n",
        heading);
}

static int kind_of_line(const char *line)
{
    return *line == ' ' || *line == '-' ? *line : 'p';
}

/* A line is a paragraph, a "- " item, or indented and kept as it is. */
static void add_prose(const struct article *article, const char *text)
{
    for (const char *line = text, *previous = NULL; *line;) {
        size_t length = strcspn(line, "\n"), indent = *line == '-' ? 2 : 0;
        if (previous && (kind_of_line(line) == 'p' || kind_of_line(line) != kind_of_line(previous)))
            buffer_add_char(article->out, '\n');
        buffer_append(article->out, line, *line == ' ' ? length : indent);
        if (*line == ' ')
            buffer_add_char(article->out, '\n');
        else
            add_wrapped(article->out, line + indent, (int)indent, article->width);
        previous = line;
        line += length + (line[length] == '\n');
    }
}

static void add_section(const struct article *article, struct text heading, struct buffer *text)
{
    add_heading(article, heading);
    add_prose(article, buffer_text(text));
    article->out->failed |= text->failed;
    buffer_truncate(text, 0);
}

static void add_indented(struct buffer *text, struct text label, const char *lines)
{
    say(text, "{0}\n", label);
    for (size_t length; *lines; lines += length) {
        length = strcspn(lines, "\n") + 1;
        buffer_add(text, "    ");
        buffer_append(text, lines, length);
    }
}

static void tell_steps(struct projector *projector, struct buffer *text)
{
    say(text, "{0}\n", projector->film.problem->lesson->step);
    for (uint64_t step = 1; step <= projector->film.length; step++) {
        struct scene scene;
        project(projector, step, &scene);
        if (step <= STEPS_TOLD || step == projector->film.length)
            say(text, "- {0}: {1}\n", scene.progress, scene.caption);
        scene_free(&scene);
    }
}

static void add_picture(const struct article *article, struct projector *projector)
{
    struct scene scene;
    project(projector, LESSER(STEP_PICTURED, projector->film.length), &scene);
    buffer_add_char(article->out, '\n');
    if (article->markdown)
        say(article->out, "![{0}]({1}.{2}.png)\n", scene.progress, projector->film.problem->name, TEXT("en", "ko"));
    else
        render_ascii(&scene, (struct ascii_style){.width = article->width, .colour = wants_colour()}, article->out);
    say(article->out,
        TEXT("\nWatch it all: `gridstep show {0} --example`\n", "\n전체 과정 보기: `gridstep show {0} --example`\n"),
        projector->film.problem->name);
    scene_free(&scene);
}

static void add_example(const struct article *article, struct invocation *call, struct buffer *text)
{
    struct projector projector = {.language = call->language,
                                  .viewport = {.rows = DEFAULT_WINDOW, .cols = DEFAULT_WINDOW}};
    struct puzzle puzzle = {0};
    struct buffer answer = {0};
    if (solve_example(call->problem, &puzzle, &answer, &call->error) &&
        film_open(&projector.film, call->problem, &puzzle, NULL, &call->error)) {
        add_indented(text, TEXT("Input:", "입력:"), call->problem->example);
        add_indented(text, TEXT("Output:", "출력:"), buffer_text(&answer));
        tell_steps(&projector, text);
        add_section(article, TEXT("A worked example", "예제 풀이"), text);
        add_picture(article, &projector);
    }
    film_close(&projector.film);
    puzzle_free(&puzzle);
    buffer_free(&answer);
}

static bool run(struct invocation *call)
{
    const struct lesson *lesson = call->problem->lesson;
    struct article article = {&call->out, call->values[OPTION_MARKDOWN] != NULL, WIDEST};
    struct buffer text = {.language = call->language};
    if (!article.markdown)
        article.width = LESSER(screen_size().cols, WIDEST);
    say(&call->out, "{0}{1} ({2}, {3})\n", article.markdown ? "# " : "", lesson->title, call->problem->name,
        call->problem->number);
    say(&text, "{0}", lesson->rules);
    add_section(&article, TEXT("Rules", "규칙"), &text);
    say(&text, "{0}\n{1}\n", lesson->input, lesson->output);
    say(&text, TEXT("Rows and columns count from 0, from the top left.\n", "행과 열은 왼쪽 위에서 0부터 셉니다.\n"));
    add_section(&article, TEXT("Input and output", "입력과 출력"), &text);
    add_limits(call->problem, true, &text);
    add_section(&article, TEXT("Limits", "제한"), &text);
    add_example(&article, call, &text);
    say(&text, "{0}", lesson->method);
    add_section(&article, TEXT("Method and cost", "풀이와 복잡도"), &text);
    say(&text, "{0}", lesson->traps);
    add_section(&article, TEXT("Traps", "주의할 점"), &text);
    for (const struct mistake *mistake = call->problem->mistakes; mistake->id; mistake++)
        say(&text, TEXT("- `{0}`: {1} Fix: {2}\n", "- `{0}`: {1} 고치기: {2}\n"), mistake->id, mistake->what,
            mistake->fix);
    add_section(&article, TEXT("Common mistakes", "흔한 실수"), &text);
    buffer_free(&text);
    return !has_failed(&call->error);
}

const struct command explain_command = {
    .name = "explain",
    .operands = " PROBLEM",
    .summary = {"explain a problem, its method and its traps", "문제의 규칙과 풀이, 주의할 점을 설명합니다"},
    .details =
        {"Gives the rules, the format, the limits, a worked example, the method and its cost, and the common mistakes.",
         "규칙, 입출력 형식, 제한, 예제 풀이, 풀이 방법과 복잡도, 흔한 실수를 설명합니다."},
    .examples = "explain shark\nexplain bomb --lang ko\n",
    .options = WITH(MARKDOWN),
    .takes_problem = true,
    .run = run,
};
