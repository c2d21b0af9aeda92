#include "render/board.h"

#include "render/prose.h"

enum { AXIS_HEIGHT = 18, GAP = 1 };

static const float value_size = 16, note_size = 10.5F, axis_size = 11, digit_width = 0.61F /* of the size */;

/* A tile and where it goes. */
struct place {
    const struct tile *tile;
    float x, y, size;
    unsigned same_sides; /* bit h: the neighbour that way has the same role */
};

static float text_width(const char *text, float size)
{
    return (float)columns_of(text, strlen(text)) * size * digit_width;
}

static float tile_size(const struct board *board)
{
    float widest = (float)board->least_width * value_size * digit_width;
    for (int i = 0; i < tile_count(board); i++)
        widest = GREATER(widest, text_width(board->tiles[i].value, value_size));
    return (float)clamp((int)widest + 16, board->has_notes ? 52 : 44, 72); /* past that, the digits shrink */
}

static float axis_width(const struct board *board)
{
    return board->numbered ? 8 + 7 * (float)GREATER(digits_in(board->first.row + board->rows - 1), 2) : 0;
}

struct extent board_extent(const struct board *board)
{
    float size = tile_size(board);
    return (struct extent){axis_width(board) + size * (float)board->cols, AXIS_HEIGHT + size * (float)board->rows};
}

static struct box inset_box(struct place place, float inset, float radius, enum ink ink)
{
    return (struct box){place.x + inset,        place.y + inset, place.size - 2 * inset,
                        place.size - 2 * inset, radius,          .ink = ink};
}

static void draw_outline(struct canvas *canvas, struct box box, float stroke, bool dashed)
{
    box.stroke = stroke;
    box.dashed = dashed;
    canvas->box(canvas, box);
}

/* A point `ahead` of the tile's centre along the heading, and `aside` to its right. */
static struct point towards(struct place place, enum heading heading, float ahead, float aside)
{
    struct cell along = moved((struct cell){0}, heading, 1), across = moved((struct cell){0}, turned(heading, 1), 1);
    return (struct point){place.x + place.size / 2 + ahead * (float)along.col + aside * (float)across.col,
                          place.y + place.size / 2 + ahead * (float)along.row + aside * (float)across.row};
}

static void draw_bar(struct canvas *canvas, struct point a, struct point b, enum ink ink)
{
    struct point low = {LESSER(a.x, b.x), LESSER(a.y, b.y)}, high = {GREATER(a.x, b.x), GREATER(a.y, b.y)};
    canvas->box(canvas, (struct box){low.x, low.y, high.x - low.x, high.y - low.y, .ink = ink});
}

static void draw_ground(struct canvas *canvas, struct place place)
{
    enum role role = place.tile->role;
    float half = place.size / 2;
    if (role == ROLE_OUTSIDE)
        draw_outline(canvas, inset_box(place, 3, 0, *place.tile->value ? INK_SOFT : INK_CELL), 1, true);
    else if (role == ROLE_FAINT)
        draw_outline(canvas, inset_box(place, GAP, 4, INK_CELL), 2, false);
    else if (role != ROLE_ABSENT)
        canvas->box(canvas, inset_box(place, GAP, 4,
                                      role == ROLE_HEAT || role == ROLE_REGION ? ink_of_tile(place.tile) : INK_CELL));
    for (enum heading side = NORTH; side < HEADING_COUNT; side++) {
        if (role == ROLE_REGION && !(place.same_sides >> side & 1))
            draw_bar(canvas, towards(place, side, half - 2, -half), towards(place, side, half, half), INK_ACCENT);
        float from = *place.tile->value ? half - (text_width(place.tile->value, value_size) > half ? 4.0F : 11.0F)
                                        : -2; /* clear of a number */
        if (place.tile->trail >> side & 1)
            draw_bar(canvas, towards(place, side, from, -2), towards(place, side, half, 2), INK_TRAIL);
    }
}

static void draw_diamond(struct canvas *canvas, struct place place, float radius, enum ink ink)
{
    struct polygon diamond = {.ink = ink};
    for (enum heading corner = NORTH; corner < HEADING_COUNT; corner++)
        diamond.corners[corner] = towards(place, corner, radius, 0);
    canvas->polygon(canvas, diamond);
}

/* A wide one that shares its tile with a note and an arrow is flattened to keep clear of them. */
static struct box disc(struct place place, float inset, enum ink ink)
{
    struct box box = inset_box(place, inset, place.size / 2 - inset, ink);
    float flattening = *place.tile->note && place.tile->marks & MARK_ARROW ? GREATER(box.radius - 13, 0) : 0;
    return (struct box){box.x,     box.y + flattening, box.width, box.height - 2 * flattening, box.radius - flattening,
                        .ink = ink};
}

static void draw_piece(struct canvas *canvas, struct place place)
{
    float inset = text_width(place.tile->value, value_size) > place.size / 2 ? 3 : GREATER(place.size / 2 - 13, 5);
    float radius = place.size / 2 - inset;
    if (place.tile->role == ROLE_GOOD) {
        canvas->box(canvas, disc(place, inset, INK_GOOD));
        draw_outline(canvas, disc(place, inset, INK_ACCENT), 1.5F, false);
    } else if (place.tile->role == ROLE_EVEN) {
        draw_diamond(canvas, place, radius + 4, INK_SOFT);
        draw_diamond(canvas, place, radius + 2.5F, INK_EVEN);
    } else if (place.tile->role == ROLE_BAD) {
        canvas->box(canvas, inset_box(place, GAP + 2, 3, INK_BAD));
    } else if (place.tile->marks & MARK_TOKEN) {
        canvas->box(canvas, inset_box(place, inset + 2, radius - 2, INK_FOCUS));
        if (!*place.tile->value)
            canvas->box(canvas, inset_box(place, place.size / 2 - 4, 4, INK_PAPER));
    }
}

static void draw_marks(struct canvas *canvas, struct place place)
{
    const struct tile *tile = place.tile;
    float half = place.size / 2;
    if (tile->marks & MARK_FOCUS)
        draw_outline(canvas, inset_box(place, 0, 5, INK_FOCUS), 3, false);
    else if (tile->marks & MARK_RIVAL)
        draw_outline(canvas, inset_box(place, GAP, 0, INK_FOCUS), 2, true);
    if (tile->marks & MARK_WALL)
        draw_bar(canvas, towards(place, tile->arrow, half - 4, -half), towards(place, tile->arrow, half + 2, half),
                 INK_BAD);
    if (tile->marks & MARK_ARROW) {
        struct point tip = towards(place, tile->arrow, half + 3, 0);
        canvas->polygon(canvas, (struct polygon){{towards(place, tile->arrow, half - 6, -8), tip, tip,
                                                  towards(place, tile->arrow, half - 6, 8)},
                                                 INK_FOCUS});
    }
}

static void draw_words(struct canvas *canvas, struct place place)
{
    const struct tile *tile = place.tile;
    float room = place.size - 12, width = text_width(tile->value, value_size);
    float size = LESSER(width > room ? value_size * room / width : value_size, place.size * 0.42F);
    bool quiet = tile->role == ROLE_FAINT || tile->role == ROLE_OUTSIDE || (tile->role == ROLE_HEAT && tile->heat == 0);
    bool on_dark = tile->role == ROLE_BAD || (tile->role == ROLE_PLAIN && tile->marks & MARK_TOKEN && !*tile->note);
    enum ink ink = on_dark ? INK_PAPER : quiet ? INK_SOFT : INK_TEXT;
    struct point middle = {place.x + place.size / 2, place.y + place.size / 2 + size * 0.36F};
    draw_text(canvas, (struct label){middle, size, ink, ALIGN_CENTRE, .bold = !quiet}, tile->value);
    draw_text(canvas, (struct label){{place.x + 4.5F, place.y + 13}, note_size, ink}, tile->note);
}

static struct place place_of(const struct board *board, int index, struct point origin, float size)
{
    struct cell cell = cell_of_tile(board, index), local = cell_at((size_t)index, board->cols);
    struct place place = {&board->tiles[index], origin.x + size * (float)local.col, origin.y + size * (float)local.row,
                          .size = size};
    for (enum heading side = NORTH; side < HEADING_COUNT; side++) {
        const struct tile *neighbour = tile_at(board, moved(cell, side, 1));
        place.same_sides |= (unsigned)(neighbour && neighbour->role == place.tile->role) << side;
    }
    return place;
}

/* Rows and columns outside the grid get no number. */
static void draw_axes(struct canvas *canvas, const struct board *board, struct point origin, float size)
{
    struct cell numbered = {-1, -1};
    for (int i = 0; i < tile_count(board); i++) {
        struct cell cell = cell_of_tile(board, i);
        struct place place = place_of(board, i, origin, size);
        char number[16];
        if (place.tile->role != ROLE_OUTSIDE && cell.row > numbered.row) {
            write_into(number, GRIDSTEP_ENGLISH, "{0}", numbered.row = cell.row);
            draw_text(canvas, (struct label){{origin.x - 8, place.y + size / 2 + 4}, axis_size, INK_SOFT, ALIGN_RIGHT},
                      number);
        }
        if (place.tile->role != ROLE_OUTSIDE && cell.col > numbered.col) {
            write_into(number, GRIDSTEP_ENGLISH, "{0}", numbered.col = cell.col);
            draw_text(canvas, (struct label){{place.x + size / 2, origin.y - 7}, axis_size, INK_SOFT, ALIGN_CENTRE},
                      number);
        }
    }
}

static void (*const layers[])(struct canvas *, struct place) = {draw_ground, draw_piece, draw_marks, draw_words};

void draw_board(struct canvas *canvas, const struct board *board, struct point origin)
{
    float size = tile_size(board);
    origin = (struct point){origin.x + axis_width(board), origin.y + AXIS_HEIGHT};
    if (board->numbered)
        draw_axes(canvas, board, origin, size);
    for (size_t layer = 0; layer < COUNT_OF(layers); layer++)
        for (int i = 0; i < tile_count(board); i++)
            layers[layer](canvas, place_of(board, i, origin, size));
}

void draw_sample(struct canvas *canvas, struct tile sample, struct point origin)
{
    if (sample.marks & MARK_TRAIL)
        sample.trail = 1 << WEST | 1 << EAST;
    for (size_t layer = 0; layer < COUNT_OF(layers); layer++)
        layers[layer](canvas, (struct place){&sample, origin.x, origin.y, .size = SAMPLE_SIZE});
}
