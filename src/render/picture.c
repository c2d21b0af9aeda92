#include "render/picture.h"

#include "render/board.h"
#include "render/prose.h"

enum { MARGIN = 24, BOARD_GAP = 28, BOARD_TITLE_HEIGHT = 22, LEAST_WIDTH = 600, WIDEST_ROW = 1500 };

/* Where the next thing goes. Without a canvas, it only measures. */
struct pen {
    struct canvas *canvas;
    const struct font *font;
    float width, y, size;
};

static float measure(const void *context, const char *text, size_t length)
{
    const struct pen *pen = context;
    return font_measure(pen->font, text, length, pen->size) * 1.03F; /* a browser may use a wider font */
}

static float width_of(struct pen pen, const char *text, float size)
{
    pen.size = size;
    return measure(&pen, text, strlen(text));
}

static void put_text(const struct pen *pen, struct label label, const char *text)
{
    if (pen->canvas)
        draw_text(pen->canvas, label, text);
}

static void put_paragraph(struct pen *pen, const char *text, struct label style)
{
    pen->size = style.size;
    while (*text) {
        size_t length = first_line_length(text, pen->width - 2 * MARGIN, measure, pen);
        pen->y += style.size * 1.5F;
        style.at = (struct point){MARGIN, pen->y - style.size * 0.4F};
        if (pen->canvas)
            pen->canvas->label(pen->canvas, style, text, length);
        text += length + strspn(text + length, " \n");
    }
}

static void put_heading(struct pen *pen, const struct scene *scene)
{
    pen->y = MARGIN - 6;
    put_paragraph(pen, scene->title, (struct label){.size = 20, .ink = INK_TEXT, .bold = true});
    pen->y += 18;
    put_text(pen, (struct label){{MARGIN, pen->y}, 14, INK_SOFT}, scene->progress);
    put_text(pen, (struct label){{pen->width - MARGIN, pen->y}, 17, INK_ACCENT, ALIGN_RIGHT, true}, scene->total);
    if (pen->canvas)
        pen->canvas->box(pen->canvas, (struct box){MARGIN, pen->y + 10, pen->width - 2 * MARGIN, 1, .ink = INK_LINE});
    pen->y += 24;
}

/* Returns how far right the boards reach. */
static float put_boards(struct pen *pen, const struct scene *scene)
{
    float x = MARGIN, row_height = 0, right = 0;
    for (int i = 0; i < scene->board_count; i++) {
        const struct board *board = &scene->boards[i];
        struct extent extent = board_extent(board);
        extent.width = GREATER(extent.width, width_of(*pen, board->title, 14));
        if (i > 0 && x + extent.width > WIDEST_ROW) {
            x = MARGIN;
            pen->y += row_height + 12;
            row_height = 0;
        }
        put_text(pen, (struct label){{x, pen->y + 14}, 14, INK_TEXT, .bold = true}, board->title);
        if (pen->canvas)
            draw_board(pen->canvas, board, (struct point){x, pen->y + BOARD_TITLE_HEIGHT});
        row_height = GREATER(row_height, BOARD_TITLE_HEIGHT + extent.height);
        right = GREATER(right, x + extent.width);
        x += (float)(int)extent.width + BOARD_GAP;
    }
    pen->y += row_height + 16;
    return right;
}

static void put_legend(struct pen *pen, const struct scene *scene)
{
    float x = MARGIN;
    for (int i = 0; i < scene->key_count; i++) {
        float width = SAMPLE_SIZE + 10 + (float)(int)width_of(*pen, scene->keys[i].meaning, 13);
        if (i > 0 && x + width > pen->width - MARGIN) {
            x = MARGIN;
            pen->y += SAMPLE_SIZE + 6;
        }
        if (pen->canvas)
            draw_sample(pen->canvas, scene->keys[i].sample, (struct point){x, pen->y});
        put_text(pen, (struct label){{x + SAMPLE_SIZE + 10, pen->y + 20}, 13, INK_SOFT}, scene->keys[i].meaning);
        x += width + 18;
    }
    pen->y += SAMPLE_SIZE + 12;
}

static void put_scene(struct pen *pen, const struct scene *scene)
{
    put_heading(pen, scene);
    put_boards(pen, scene);
    put_legend(pen, scene);
    for (int i = 0; i < scene->fact_count; i++)
        put_paragraph(pen, scene->facts[i].text, (struct label){.size = 15, .ink = INK_ACCENT, .bold = true});
    put_paragraph(pen, scene->caption, (struct label){.size = 16, .ink = INK_TEXT});
    put_paragraph(pen, scene->scope, (struct label){.size = 12, .ink = INK_SOFT});
    pen->y += MARGIN - 6;
}

struct extent picture_extent(const struct font *font, const struct scene *scene, float least_width)
{
    struct pen pen = {.font = font};
    float boards = put_boards(&pen, scene) + MARGIN;
    float heading = width_of(pen, scene->progress, 14) + width_of(pen, scene->total, 17) + 3 * MARGIN;
    pen.width = (float)(int)GREATER(GREATER(boards, heading), GREATER(least_width, LEAST_WIDTH));
    put_scene(&pen, scene);
    return (struct extent){pen.width, (float)(int)pen.y};
}

void draw_picture(struct canvas *canvas, const struct scene *scene, float width)
{
    put_scene(&(struct pen){.canvas = canvas, .font = canvas->font, .width = width}, scene);
}
