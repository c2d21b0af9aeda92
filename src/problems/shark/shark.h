#pragma once

#include "problem/problem.h"

enum { WATER = 0, LARGEST_FISH = 6, SHARK = 9, FIRST_SIZE = 2 };

enum { UNREACHED = -1 };

struct shark_rules {
    bool (*can_enter)(int fish, int size);
    bool (*can_eat)(int fish, int size);
    bool (*comes_first)(struct cell a, struct cell b); /* of two fish equally far away */
    int search_order[HEADING_COUNT];
    int (*meals_to_grow)(int size);
    int (*size_after_growth)(int size);
    int (*meals_after_growth)(int meals);
    uint8_t left_at_start, left_after_meal;
    int nearest_meal; /* the least distance at which the shark looks for fish */
    /* Optional: picks a fish whether or not the search reached it. */
    int64_t (*unreached_distance)(const struct run *run, struct cell fish);
    bool waits_for_unreachable;
};

struct shark_run {
    struct run run;
    const struct shark_rules *rules;
    int size, meals;
    struct {
        struct cell from;
        int fish, distance, size, tied;
    } last; /* the latest meal, and the size that it was eaten at */
    size_t reached;
    int32_t *distances; /* of the latest search, which stops at the meal's distance */
    uint32_t *queue;
    uint8_t *board;
};

static inline int32_t distance_to(const struct shark_run *shark, struct cell cell)
{
    const struct puzzle *puzzle = shark->run.puzzle;
    return on_grid(puzzle, cell) ? shark->distances[index_of(cell, puzzle->cols)] : UNREACHED;
}

/* Of two fish equally far away, the shark prefers the upper one, then the left one. */
static inline bool comes_first(struct cell a, struct cell b)
{
    return a.row != b.row ? a.row < b.row : a.col < b.col;
}

static inline int unchanged(int number)
{
    return number;
}

static inline int one_more(int number)
{
    return number + 1;
}

bool shark_solve(struct input *input, struct writer *answer);
void shark_view(const struct run *run, struct scene *scene);
void shark_from_plan(struct puzzle *plan);

extern const struct stepper shark_stepper;
extern const struct shape shark_shapes[];
extern const struct mistake shark_mistakes[];
extern const struct probe shark_probes[];
