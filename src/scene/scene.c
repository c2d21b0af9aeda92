#include "scene/scene.h"

#include "base/memory.h"

#include <stdlib.h>

static bool has_room(struct scene *scene, int count, int most)
{
    scene->crowded |= count == most;
    return count < most;
}

struct board *scene_add_panel(struct scene *scene, struct text title, int rows, int cols)
{
    if (!has_room(scene, scene->board_count, SCENE_BOARDS))
        return &scene->spare;
    struct board *board = &scene->boards[scene->board_count++];
    *board = (struct board){.rows = rows, .cols = cols, .tiles = allocate((size_t)rows * cols, sizeof(struct tile))};
    write_into(board->title, scene->language, title);
    if (!board->tiles) { /* an empty board lets the caller carry on */
        board->rows = board->cols = 0;
        scene->failed = true;
    }
    return board;
}

/* The window moves in jumps, which the eye follows better than a grid that slides at every step. */
static int window_start(int focus, int shown)
{
    int jump = GREATER(shown / 3, 1);
    return focus / jump * jump + jump / 2 - shown / 2;
}

struct board *scene_add_grid(struct scene *scene, struct text title, int rows, int cols, int margin, struct cell focus)
{
    const struct viewport *viewport = &scene->viewport;
    int shown_rows = LESSER(rows + 2 * margin, viewport->rows), shown_cols = LESSER(cols + 2 * margin, viewport->cols);
    struct board *board = scene_add_panel(scene, title, shown_rows, shown_cols);
    struct cell first = {window_start(focus.row, shown_rows), window_start(focus.col, shown_cols)};
    if (viewport->pinned)
        first = viewport->first;
    board->first.row = (int)clamp(first.row, -margin, rows + margin - shown_rows);
    board->first.col = (int)clamp(first.col, -margin, cols + margin - shown_cols);
    board->numbered = true;
    if (shown_rows < rows + 2 * margin || shown_cols < cols + 2 * margin) {
        scene->cropped = true;
        write_into(board->title, scene->language,
                   TEXT("{0}: rows {1}..{2}, columns {3}..{4}", "{0}: {1}..{2}행, {3}..{4}열"), title,
                   GREATER(board->first.row, 0), LESSER(board->first.row + shown_rows, rows) - 1,
                   GREATER(board->first.col, 0), LESSER(board->first.col + shown_cols, cols) - 1);
    }
    return board;
}

void scene_add_key(struct scene *scene, struct tile sample, struct text meaning)
{
    if (!has_room(scene, scene->key_count, SCENE_KEYS))
        return;
    scene->keys[scene->key_count].sample = sample;
    write_into(scene->keys[scene->key_count].meaning, scene->language, meaning);
    scene->key_count++;
}

void scene_free(struct scene *scene)
{
    for (int i = 0; i < scene->board_count; i++)
        free(scene->boards[i].tiles);
    scene->board_count = 0;
}

void add_caption(struct scene *scene, const struct argument *sentence)
{
    struct buffer caption = buffer_resume(scene->caption, sizeof scene->caption, scene->language);
    buffer_add(&caption, caption.length ? " " : "");
    say_phrase(&caption, sentence);
}

void add_fact(struct scene *scene, const struct argument *phrase)
{
    if (has_room(scene, scene->fact_count, SCENE_FACTS))
        write_phrase(scene->facts[scene->fact_count++].text, sizeof scene->facts->text, scene->language, phrase);
}

struct tile *tile_at(const struct board *board, struct cell cell)
{
    struct cell local = {cell.row - board->first.row, cell.col - board->first.col};
    return within(local, board->rows, board->cols) ? &board->tiles[index_of(local, board->cols)] : NULL;
}

void board_mark(struct board *board, struct cell cell, unsigned marks)
{
    struct tile *tile = tile_at(board, cell);
    if (tile)
        tile->marks |= marks;
}

void board_point(struct board *board, struct cell cell, unsigned mark, enum heading heading)
{
    struct tile *tile = tile_at(board, cell);
    if (tile) {
        tile->marks |= mark;
        tile->arrow = heading;
    }
}

static void add_half_trail(struct tile *tile, enum heading heading)
{
    if (tile) {
        tile->marks |= MARK_TRAIL;
        tile->trail |= 1U << heading;
    }
}

void board_trail(struct board *board, struct cell from, enum heading heading)
{
    add_half_trail(tile_at(board, from), heading);
    add_half_trail(tile_at(board, moved(from, heading, 1)), turned(heading, 2));
}

int digits_in(int64_t number)
{
    int digits = number <= 0;
    for (; number; number /= 10)
        digits++;
    return digits;
}
