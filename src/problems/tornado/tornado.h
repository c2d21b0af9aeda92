#pragma once

#include "problem/problem.h"

enum { SHARE_COUNT = 9, SPRAY_REACH = 2 };

/* A place is counted from the cell entered: cells ahead, and cells to the tornado's right. */
struct share {
    int ahead, right, percent;
    bool vanishes; /* it is taken from the pile but lands nowhere */
};

struct tornado_rules {
    struct share spray[HEADING_COUNT][SHARE_COUNT];
    int64_t (*share_of)(int64_t pile, int percent);
    int64_t (*rest_of)(int64_t pile, int64_t shared);
    int64_t (*heap)(int64_t held, int64_t rest);
    int64_t (*rest_lost)(int64_t rest);
    int64_t (*move_count)(int side);
    struct cell (*picked_from)(struct cell entered, int side);
};

struct tornado_run {
    struct run run;
    const struct tornado_rules *rules;
    int leg, moves_on_leg;
    enum heading heading;
    int64_t pile, shares[SHARE_COUNT], rest, lost_now; /* of the latest move */
    uint32_t tallest;                                  /* of the piles at the start */
    uint32_t sand[];                                   /* the grid, and what has landed round it */
};

enum { SAND_MARGIN = SPRAY_REACH + 1 };

static inline size_t sand_index(const struct puzzle *puzzle, struct cell cell)
{
    return index_of((struct cell){cell.row + SAND_MARGIN, cell.col + SAND_MARGIN}, puzzle->cols + 2 * SAND_MARGIN);
}

static inline struct cell landing_of(struct cell from, enum heading heading, struct share share)
{
    return moved(moved(from, heading, share.ahead), turned(heading, 1), share.right);
}

/* The spiral goes west 1, south 1, east 2, north 2, west 3, and so on. */
static inline enum heading heading_of_leg(int leg)
{
    return turned(WEST, -leg);
}

static inline int length_of_leg(int leg)
{
    return leg / 2 + 1;
}

bool tornado_solve(struct input *input, struct writer *answer);
void tornado_view(const struct run *run, struct scene *scene);
void tornado_from_plan(struct puzzle *plan);

extern const struct format tornado_format;
extern const struct tornado_rules tornado_true_rules;
extern const struct stepper tornado_stepper;
extern const struct shape tornado_shapes[];
extern const struct mistake tornado_mistakes[];
extern const struct probe tornado_probes[];
