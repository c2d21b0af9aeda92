#include "cli/io.h"

#include "cli/player.h"
#include "os/progress.h"
#include "os/terminal.h"
#include "render/ascii.h"
#include "render/formats.h"
#include "render/prose.h"
#include "render/svg.h"

#include <string.h>

enum medium { PLAYER, TEXT_FRAMES, PAGE, SVG, PNG, GIF, MEDIUM_COUNT };

/* A file's size is bounded by its steps, and by its steps times its cells. */
static const struct {
    const char *extension;
    uint64_t most_steps, most_tiles;
} media[MEDIUM_COUNT] = {
    [PLAYER] = {NULL, UINT64_MAX, UINT64_MAX}, [TEXT_FRAMES] = {NULL, 1001, UINT64_MAX},
    [PAGE] = {".html", 1001, 600000},          [SVG] = {".svg", 1, UINT64_MAX},
    [PNG] = {".png", 1, UINT64_MAX},           [GIF] = {".gif", 121, 60000},
};

struct showing {
    struct projector projector;
    enum medium medium;
    uint64_t first, last, opening;
    char scope[512];
};

static bool choose_medium(struct invocation *call, enum medium *medium)
{
    const char *path = call->values[OPTION_OUTPUT];
    *medium = is_terminal(STANDARD_OUTPUT) ? PLAYER : TEXT_FRAMES;
    for (enum medium kind = PAGE; path && kind < MEDIUM_COUNT; kind++)
        if (has_extension(path, media[kind].extension))
            *medium = kind;
    return !path || *medium >= PAGE ||
           fail_usage(call,
                      TEXT("'{0}' must end in .html, .svg, .png or .gif",
                           "파일 이름은 .html, .svg, .png, .gif로 끝나야 합니다: '{0}'"),
                      path);
}

static bool read_options(struct invocation *call, struct showing *showing)
{
    uint64_t window = DEFAULT_WINDOW, delay = DEFAULT_DELAY, view[2] = {0}, steps[2] = {0, UINT64_MAX};
    if (!choose_medium(call, &showing->medium) || !number_option(call, OPTION_WINDOW, 3, LARGEST_WINDOW, &window) ||
        !number_option(call, OPTION_DELAY, 10, 60000, &delay) || !pair_option(call, OPTION_VIEW, ",", view) ||
        !pair_option(call, OPTION_STEPS, "..", steps) ||
        !number_option(call, OPTION_STEP, 0, UINT64_MAX, &showing->opening))
        return false;
    if (steps[0] > steps[1])
        return fail_usage(call, TEXT("--steps A..B needs A at most B", "--steps A..B에서 A는 B 이하여야 합니다"));
    if (call->values[OPTION_STEPS] && call->values[OPTION_STEP])
        return fail_usage(call, TEXT("give --step or --steps, not both", "--step과 --steps 중 하나만 주세요"));
    if (media[showing->medium].most_steps == 1 && call->values[OPTION_STEPS] && steps[0] != steps[1])
        return fail_usage(call, TEXT("a picture holds one step: use --step N, or a .gif",
                                     "그림에는 한 단계만 들어갑니다. --step N이나 .gif를 쓰세요"));
    showing->first = steps[0];
    showing->last = steps[1];
    showing->projector = (struct projector){
        .language = call->language,
        .milliseconds_a_step = (int)delay,
        .viewport = {(int)window, (int)window, .pinned = call->values[OPTION_VIEW] != NULL,
                     .first = {(int)LESSER(view[0], INT32_MAX / 2), (int)LESSER(view[1], INT32_MAX / 2)}},
    };
    return true;
}

static void describe_scope(struct showing *showing, bool shortened, bool cropped)
{
    struct buffer scope = buffer_over(showing->scope, sizeof showing->scope, showing->projector.language);
    uint64_t length = showing->projector.film.length;
    if (shortened)
        say(&scope,
            TEXT("This covers steps {0}..{1} of {2,}; choose others with --steps A..B.",
                 "전체 {2,}단계 중 {0}..{1}단계만 담았습니다. 다른 범위는 --steps A..B로 고르세요."),
            showing->first, showing->last, length);
    if (cropped)
        say(&scope,
            TEXT("{0}Only part of the grid is shown; choose another with --view ROW,COL and --window N.",
                 "{0}격자의 일부만 보입니다. 다른 부분은 --view ROW,COL과 --window N으로 고르세요."),
            scope.length ? " " : "");
}

static bool choose_steps(struct invocation *call, struct showing *showing)
{
    uint64_t length = showing->projector.film.length, tiles = 1;
    bool one_asked = call->values[OPTION_STEP] != NULL,
         interactive = showing->medium == PLAYER || showing->medium == PAGE;
    struct scene scene;
    if (GREATER(showing->first, showing->opening) > length)
        return fail_usage(
            call,
            TEXT("there is no step {0}: this run has steps 0..{1}", "{0}단계는 없습니다. 이 실행은 0..{1}단계입니다"),
            GREATER(showing->first, showing->opening), length);
    if (!call->values[OPTION_WINDOW] && showing->medium != PLAYER)
        narrow_for_long_numbers(&showing->projector);
    project(&showing->projector, 0, &scene);
    for (int i = 0; i < scene.board_count; i++)
        tiles += (uint64_t)tile_count(&scene.boards[i]);
    scene_free(&scene);
    uint64_t span = LESSER(media[showing->medium].most_steps, media[showing->medium].most_tiles / tiles) - 1;
    if (showing->medium == PLAYER || (showing->medium == TEXT_FRAMES && call->values[OPTION_STEPS]))
        span = length;
    if (one_asked && interactive)
        showing->first = LESSER(showing->opening - LESSER(showing->opening, span / 2), length - LESSER(length, span));
    else if (one_asked || (span == 0 && !call->values[OPTION_STEPS]))
        showing->first = showing->last = one_asked ? showing->opening : length;
    uint64_t wanted_last = LESSER(showing->last, length);
    showing->last = showing->first + LESSER(wanted_last - showing->first, span);
    showing->opening = one_asked ? showing->opening : showing->first;
    describe_scope(showing, showing->last < wanted_last || (one_asked && interactive && showing->first > 0),
                   scene.cropped);
    return true;
}

static bool print_frames(struct invocation *call, struct showing *showing)
{
    for (uint64_t step = showing->first; step <= showing->last; step++) {
        struct scene scene;
        project(&showing->projector, step, &scene);
        buffer_add(&call->out, step > showing->first ? "\n" : "");
        bool drawn = render_ascii(&scene, (struct ascii_style){.width = 100}, &call->out, &call->error);
        scene_free(&scene);
        if (!drawn || !flush_output(call))
            return false;
    }
    return true;
}

static bool render_file(struct showing *showing, const struct font *font, struct buffer *file, struct error *error)
{
    struct projector *projector = &showing->projector;
    struct reel reel = {.first = showing->first, .last = showing->last, .scene_at = project, .context = projector};
    struct scene scene;
    projector->scope = showing->scope;
    project(projector, showing->first, &scene);
    struct page page = {projector->language,
                        scene.title,
                        showing->scope,
                        &reel,
                        1,
                        showing->opening,
                        .milliseconds_a_step = projector->milliseconds_a_step};
    switch (showing->medium) {
    case PAGE: render_page(&page, file, error); break;
    case GIF: render_gif(font, &reel, projector->milliseconds_a_step, file, error); break;
    case PNG: render_png(font, &scene, file, error); break;
    default: render_svg(font, &scene, file, error);
    }
    scene_free(&scene);
    return !has_failed(error);
}

static bool write_file(struct invocation *call, struct showing *showing)
{
    struct buffer file = {.language = call->language};
    struct font font;
    bool written = font_open(&font, &call->error) && render_file(showing, &font, &file, &call->error) &&
                   write_whole_file(call->values[OPTION_OUTPUT], &file, &call->error);
    font_close(&font);
    buffer_free(&file);
    return written;
}

static bool present(struct invocation *call, struct showing *showing)
{
    if (!choose_steps(call, showing))
        return false;
    if (showing->medium == PLAYER) {
        progress_end();
        if (play(&showing->projector, showing->first, showing->last, showing->opening, &call->error))
            return !has_failed(&call->error);
        showing->medium = TEXT_FRAMES;
        choose_steps(call, showing);
    }
    if (!(showing->medium == TEXT_FRAMES ? print_frames(call, showing) : write_file(call, showing)))
        return false;
    if (*showing->scope)
        tell(call, "{0}", showing->scope);
    return true;
}

static bool run(struct invocation *call)
{
    struct showing showing = {0};
    struct puzzle puzzle;
    struct buffer name = {0};
    if (!read_options(call, &showing) || !load_puzzle(call, &puzzle))
        return false;
    progress_begin(text_in(TEXT("Drawing", "그리는 중"), call->language), 0);
    bool opened = film_open(&showing.projector.film, call->problem, &puzzle, NULL, &call->error);
    if (call->operand && strcmp(call->operand, "-") != 0) {
        add_printable(&name, base_name(call->operand), strlen(base_name(call->operand)));
        showing.projector.film.name = buffer_text(&name);
    }
    bool shown = opened && (name.failed ? out_of_memory(&call->error) : present(call, &showing));
    film_close(&showing.projector.film);
    puzzle_free(&puzzle);
    buffer_free(&name);
    return shown;
}

const struct command show_command = {
    .name = "show",
    .operands = " PROBLEM [FILE]",
    .summary = {"watch a run, or save it as a page or picture", "실행 과정을 보거나 웹 페이지, 그림으로 저장합니다"},
    .details =
        {"On a terminal, a player; piped, plain frames. With -o, an offline page (.html), one step (.svg or .png, by default the last) or an animation (.gif). The player also takes h and l, PgUp and PgDn, and a step number then Enter. A page or animation of a long run covers part of it, and says which.",
         "터미널에서는 플레이어를 띄우고, 파이프로 보내면 단계마다 글자 그림을 출력합니다. -o를 주면 오프라인 웹 페이지(.html), 한 단계의 그림(.svg, .png, 기본은 마지막 단계), 애니메이션(.gif)으로 저장합니다. 플레이어에서는 h와 l, PgUp과 PgDn을 쓰거나 단계 번호를 치고 Enter를 눌러도 됩니다. 긴 실행은 일부만 담고 어느 부분인지 알려 줍니다."},
    .examples =
        "show shark --example\nshow dice input.txt -o dice.html\nshow tornado input.txt --step 3 -o step3.png\nshow bomb input.txt --steps 1..9 -o bomb.gif\n",
    .options = {[OPTION_EXAMPLE] = true,
                [OPTION_OUTPUT] = true,
                [OPTION_STEP] = true,
                [OPTION_STEPS] = true,
                [OPTION_WINDOW] = true,
                [OPTION_VIEW] = true,
                [OPTION_DELAY] = true},
    .takes_problem = true,
    .takes_operand = true,
    .run = run,
};
