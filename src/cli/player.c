#include "cli/player.h"

#include "os/terminal.h"
#include "render/ascii.h"
#include "render/prose.h"

#include <stdlib.h>
#include <string.h>

enum { SMALLEST_WINDOW = 3, LEAST_SQUEEZED_COLS = 5, FASTEST = 10, SLOWEST = 4000, STEP_DIGITS = 19 };

struct player {
    struct projector *projector;
    uint64_t first, last, step;
    bool playing, typing;
    char typed[STEP_DIGITS + 1];
    struct error *error;
};

/* Narrows the window until the boards stand side by side, then lowers it until the frame fits. */
static void render_to_fit(const struct player *player, struct screen_size screen, struct buffer *frame)
{
    struct viewport *viewport = &player->projector->viewport, asked = *viewport;
    struct ascii_style style = {.width = screen.cols, .colour = wants_colour()};
    for (bool fits = false; !fits && !has_failed(player->error);) {
        struct scene scene;
        project(player->projector, player->step, &scene);
        buffer_truncate(frame, 0);
        render_ascii(&scene, style, frame, player->error);
        const struct board *grid = scene.boards;
        int excess = count_lines(frame) + 1 - screen.rows, wide = ascii_boards_width(&scene);
        if (wide > screen.cols && grid->cols > LEAST_SQUEEZED_COLS)
            viewport->cols = (int)clamp(grid->cols * screen.cols / wide + 2, LEAST_SQUEEZED_COLS, grid->cols - 1);
        else if (excess > 0 && grid->rows > SMALLEST_WINDOW)
            viewport->rows = GREATER(grid->rows - GREATER(excess / (1 + grid->has_notes), 1), SMALLEST_WINDOW);
        else if (excess > 0 && !style.without_legend)
            style.without_legend = true;
        else
            fits = true;
        scene_free(&scene);
    }
    *viewport = asked;
}

static void add_status(const struct player *player, struct buffer *out)
{
    if (player->typing)
        say(out, TEXT("Go to step ({0}..{1}): {2}_", "이동할 단계({0}..{1}): {2}_"), player->first, player->last,
            player->typed);
    else
        say(out,
            TEXT("q quit | <- -> step | space {0} | +/- {1} ms | Home End | g go to",
                 "q 끝내기 | <- -> 한 단계 | 스페이스 {0} | +/- {1}ms | Home End | g 이동"),
            player->playing ? TEXT("pause", "멈춤") : TEXT("play", "재생"), player->projector->milliseconds_a_step);
}

static bool draw(const struct player *player)
{
    struct screen_size screen = screen_size();
    struct buffer frame = {0}, out = {.language = player->projector->language};
    render_to_fit(player, screen, &frame);
    const char *line = buffer_text(&frame);
    buffer_add(&out, "\033[H");
    for (int row = 1; row < screen.rows; row++) {
        size_t length = strcspn(line, "\n");
        buffer_add(&out, "\033[K");
        buffer_append(&out, line, length);
        buffer_add(&out, "\r\n");
        line += length + (line[length] == '\n');
    }
    buffer_add(&out, "\033[K");
    add_status(player, &out);
    if (frame.failed || out.failed)
        out_of_memory(player->error);
    if (!has_failed(player->error))
        write_stream(STANDARD_OUTPUT, out.data, out.length);
    buffer_free(&frame);
    buffer_free(&out);
    return !has_failed(player->error);
}

static void go_to(struct player *player, uint64_t step)
{
    player->step = LESSER(GREATER(step, player->first), player->last);
    player->playing = false;
}

static void type_key(struct player *player, int key)
{
    size_t length = strlen(player->typed);
    bool entered = key == '\n' || key == '\r';
    player->playing = false;
    player->typing = !entered && key != KEY_ESCAPE;
    if (key >= '0' && key <= '9' && length < STEP_DIGITS)
        player->typed[length] = (char)key;
    else if ((key == '\b' || key == 127) && length > 0)
        player->typed[length - 1] = '\0';
    else if (entered && length > 0)
        go_to(player, strtoull(player->typed, NULL, 10));
    if (!player->typing)
        memset(player->typed, 0, sizeof player->typed);
}

static void press_key(struct player *player, int key)
{
    int *delay = &player->projector->milliseconds_a_step;
    uint64_t step = player->step, stride = GREATER((player->last - player->first) / 20, 10);
    switch (key) {
    case KEY_RIGHT:
    case 'l':
    case 'n': go_to(player, step + 1); break;
    case KEY_LEFT:
    case 'h':
    case 'b': go_to(player, step - (step > 0)); break;
    case KEY_PAGE_DOWN: go_to(player, step + stride); break;
    case KEY_PAGE_UP: go_to(player, step - LESSER(step, stride)); break;
    case KEY_HOME:
    case '^': go_to(player, player->first); break;
    case KEY_END:
    case '$':
    case 'G': go_to(player, player->last); break;
    case KEY_UP:
    case '+':
    case '=': *delay = GREATER(*delay / 2, FASTEST); break;
    case KEY_DOWN:
    case '-': *delay = LESSER(*delay * 2, SLOWEST); break;
    case ' ':
        player->playing = !player->playing && player->first < player->last;
        player->step = player->playing && step == player->last ? player->first : step;
        break;
    case KEY_TIMEOUT: player->playing = ++player->step < player->last; break;
    default: break;
    }
}

bool play(struct projector *projector, uint64_t first, uint64_t last, uint64_t opening, struct error *error)
{
    struct player player = {projector, first, last, .step = opening, .error = error};
    if (!screen_enter())
        return false;
    for (int key = KEY_REDRAW; key != 'q' && key != KEY_CLOSED;
         key = read_key(player.playing ? projector->milliseconds_a_step : -1)) {
        if (player.typing || key == 'g' || (key >= '0' && key <= '9'))
            type_key(&player, key);
        else
            press_key(&player, key);
        if (!draw(&player))
            break;
    }
    screen_leave();
    return true;
}
