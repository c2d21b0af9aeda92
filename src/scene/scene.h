/* What a picture of one step shows, in cells and roles. It has no pixels or colours.
 * A view never checks for room: what does not fit spoils the scene, and scene_check then refuses it. */
#pragma once

#include "base/error.h"

/* What a cell is. Each role has a shape as well as a colour. */
enum role { ROLE_ABSENT, ROLE_PLAIN, ROLE_FAINT, ROLE_HEAT, ROLE_OUTSIDE, ROLE_REGION, ROLE_GOOD, ROLE_EVEN, ROLE_BAD };

/* What a cell has to do with this step. A cell may have several marks. */
enum { MARK_FOCUS = 1, MARK_RIVAL = 2, MARK_TOKEN = 4, MARK_TRAIL = 8, MARK_ARROW = 16, MARK_WALL = 32 };

enum { HEAT_LEVELS = 6, SCENE_BOARDS = 8, SCENE_FACTS = 12, SCENE_KEYS = 16, LARGEST_WINDOW = 60 };

struct tile {
    enum role role;
    int heat; /* for ROLE_HEAT: below HEAT_LEVELS */
    unsigned marks;
    unsigned trail;           /* bit h: the trail leaves towards heading h */
    enum heading arrow;       /* for MARK_ARROW and MARK_WALL */
    char value[28], note[28]; /* either holds any int64_t */
};

/* The visible part of a grid. */
struct board {
    char title[160];
    struct cell first;
    int rows, cols;
    bool numbered;
    int least_width; /* in characters: keeps cells the same size from step to step */
    bool has_notes;
    struct tile *tiles;
};

/* How much of a large grid to show. */
struct viewport {
    int rows, cols;
    bool pinned; /* to `first`; otherwise it follows the action */
    struct cell first;
};

struct scene {
    gridstep_language language;
    struct viewport viewport;
    bool failed;  /* memory ran out */
    bool crowded; /* a board, fact or key found no room */
    bool cropped;
    char title[1280]; /* holds any file's name, with every byte escaped */
    char progress[96], total[160], caption[4096], scope[512];
    struct board boards[SCENE_BOARDS];
    struct board spare; /* has no tiles, and stands in for each board that found no room */
    struct {
        char text[256];
    } facts[SCENE_FACTS];
    struct {
        struct tile sample;
        char meaning[128];
    } keys[SCENE_KEYS];
    int board_count, fact_count, key_count;
};

/* The window on a grid of rows x cols, with `margin` cells of outside all round, that keeps `focus` in view. */
struct board *scene_add_grid(struct scene *scene, struct text title, int rows, int cols, int margin, struct cell focus);
/* A small diagram that is always shown whole. */
struct board *scene_add_panel(struct scene *scene, struct text title, int rows, int cols);
void scene_add_key(struct scene *scene, struct tile sample, struct text meaning);
/* Fails if any of the scene is missing or cut. Every renderer asks this first. */
bool scene_check(const struct scene *scene, struct error *error);
void scene_free(struct scene *scene);

void add_caption(struct scene *scene, const struct argument *sentence);
void add_fact(struct scene *scene, const struct argument *phrase);
#define scene_tell(scene, ...) add_caption(scene, PHRASE(__VA_ARGS__))
#define scene_add_fact(scene, ...) add_fact(scene, PHRASE(__VA_ARGS__))

/* NULL for a cell that is not visible. */
struct tile *tile_at(const struct board *board, struct cell cell);

static inline int tile_count(const struct board *board)
{
    return board->rows * board->cols;
}

static inline struct cell cell_of_tile(const struct board *board, int index)
{
    return (struct cell){board->first.row + index / board->cols, board->first.col + index % board->cols};
}

#define set_value(tile, ...) write_into((tile)->value, GRIDSTEP_ENGLISH, __VA_ARGS__)
#define set_note(tile, ...) write_into((tile)->note, GRIDSTEP_ENGLISH, __VA_ARGS__)

/* These ignore cells that are not visible. */
void board_mark(struct board *board, struct cell cell, unsigned marks);
void board_point(struct board *board, struct cell cell, unsigned mark, enum heading heading);
/* Joins a cell to its neighbour. */
void board_trail(struct board *board, struct cell from, enum heading heading);

int digits_in(int64_t number);
