/* The tornado's rules, followed literally. */
#include "problems/tornado/tornado.h"

#include "base/fields.h"

static int64_t rounded_down(int64_t pile, int percent)
{
    return pile * percent / 100;
}

static int64_t all_that_is_left(int64_t pile, int64_t shared)
{
    return pile - shared;
}

static int64_t added(int64_t held, int64_t rest)
{
    return held + rest;
}

static int64_t all_of_it(int64_t rest)
{
    return rest;
}

static int64_t all_cells_but_the_centre(int side)
{
    return (int64_t)side * side - 1;
}

static struct cell the_cell_entered(struct cell entered, int side)
{
    (void)side;
    return entered;
}

/* clang-format off */
#define SPRAY {                                                                                                \
    {.ahead = 2, .percent = 5},                                                                                \
    {.ahead = 1, .right = 1, .percent = 10}, {.ahead = 1, .right = -1, .percent = 10},                         \
    {.right = 1, .percent = 7},              {.right = -1, .percent = 7},                                      \
    {.right = 2, .percent = 2},              {.right = -2, .percent = 2},                                      \
    {.ahead = -1, .right = 1, .percent = 1}, {.ahead = -1, .right = -1, .percent = 1}}
/* clang-format on */

const struct tornado_rules tornado_true_rules = {
    .spray = {SPRAY, SPRAY, SPRAY, SPRAY},
    .share_of = rounded_down,
    .rest_of = all_that_is_left,
    .heap = added,
    .rest_lost = all_of_it,
    .move_count = all_cells_but_the_centre,
    .picked_from = the_cell_entered,
};

static size_t run_size(const struct puzzle *puzzle)
{
    size_t side = (size_t)puzzle->rows + (size_t)2 * SAND_MARGIN;
    return sizeof(struct tornado_run) + side * side * sizeof(uint32_t);
}

static void start(struct run *run, const void *rules)
{
    struct tornado_run *tornado = (struct tornado_run *)run;
    const struct puzzle *puzzle = run->puzzle;
    tornado->rules = rules;
    tornado->heading = WEST;
    run->cell = (struct cell){puzzle->rows / 2, puzzle->cols / 2};
    for (size_t i = 0; i < cell_count(puzzle); i++) {
        tornado->sand[sand_index(puzzle, cell_at(i, puzzle->cols))] = puzzle->cells[i];
        tornado->tallest = GREATER(tornado->tallest, puzzle->cells[i]);
    }
}

static void move_on(struct tornado_run *tornado)
{
    if (tornado->moves_on_leg == length_of_leg(tornado->leg)) {
        tornado->leg++;
        tornado->moves_on_leg = 0;
    }
    tornado->moves_on_leg++;
    tornado->heading = heading_of_leg(tornado->leg);
    tornado->run.cell = moved(tornado->run.cell, tornado->heading, 1);
}

static void pick_up(struct tornado_run *tornado)
{
    const struct puzzle *puzzle = tornado->run.puzzle;
    struct cell cell = tornado->rules->picked_from(tornado->run.cell, puzzle->cols);
    uint32_t *sand = &tornado->sand[sand_index(puzzle, cell)];
    tornado->pile = *sand;
    tornado->lost_now = on_grid(puzzle, cell) ? 0 : -tornado->pile;
    *sand = 0;
}

static void scatter(struct tornado_run *tornado)
{
    const struct tornado_rules *rules = tornado->rules;
    const struct puzzle *puzzle = tornado->run.puzzle;
    int64_t shared = 0;
    for (int i = 0; i < SHARE_COUNT; i++) {
        struct share share = rules->spray[tornado->heading][i];
        struct cell landing = landing_of(tornado->run.cell, tornado->heading, share);
        shared += tornado->shares[i] = rules->share_of(tornado->pile, share.percent);
        int64_t landed = share.vanishes ? 0 : tornado->shares[i];
        tornado->sand[sand_index(puzzle, landing)] += (uint32_t)landed;
        tornado->lost_now += on_grid(puzzle, landing) ? 0 : landed;
    }
    struct cell ahead = moved(tornado->run.cell, tornado->heading, 1);
    uint32_t *sand = &tornado->sand[sand_index(puzzle, ahead)];
    tornado->rest = rules->rest_of(tornado->pile, shared);
    *sand = (uint32_t)(on_grid(puzzle, ahead) ? rules->heap(*sand, tornado->rest) : *sand + tornado->rest);
    tornado->lost_now += on_grid(puzzle, ahead) ? 0 : rules->rest_lost(tornado->rest);
}

static enum advance step(struct run *run)
{
    struct tornado_run *tornado = (struct tornado_run *)run;
    if ((int64_t)run->step == tornado->rules->move_count(run->puzzle->rows))
        return FINISHED;
    move_on(tornado);
    pick_up(tornado);
    scatter(tornado);
    run->total.low += (uint64_t)tornado->lost_now;
    return STEPPED;
}

static void describe(const struct run *run, struct buffer *json)
{
    const struct tornado_run *tornado = (const struct tornado_run *)run;
    field_word(json, "heading", heading_name(tornado->heading).english);
    field_number(json, "pile", tornado->pile);
    buffer_add(json, ",\"shares\":[");
    for (int i = 0; i < SHARE_COUNT; i++) {
        struct share share = tornado->rules->spray[tornado->heading][i];
        struct cell landing = landing_of(run->cell, tornado->heading, share);
        next_item(json);
        say(json, "[{0},{1},{2},{3}]", landing.row, landing.col, share.percent, tornado->shares[i]);
    }
    buffer_add(json, "]");
    field_number(json, "alpha", tornado->rest);
    field_number(json, "lost", tornado->lost_now);
}

const struct stepper tornado_stepper = {
    TRUE_RULES(tornado_true_rules), .run_size = run_size, .start = start, .step = step, .describe = describe,
};
