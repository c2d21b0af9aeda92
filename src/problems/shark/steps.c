/* The shark's rules, followed literally: one breadth-first search for each meal. */
#include "problems/shark/shark.h"

#include "base/fields.h"

static bool no_larger(int fish, int size)
{
    return fish <= size;
}

static bool smaller(int fish, int size)
{
    return fish < size;
}

static int restarted(int meals)
{
    (void)meals;
    return 0;
}

static const struct shark_rules true_rules = {
    .can_enter = no_larger,
    .can_eat = smaller,
    .comes_first = comes_first,
    .search_order = {NORTH, WEST, EAST, SOUTH},
    .meals_to_grow = unchanged,
    .size_after_growth = one_more,
    .meals_after_growth = restarted,
    .left_at_start = WATER,
    .left_after_meal = WATER,
    .nearest_meal = 1,
};

static size_t run_size(const struct puzzle *puzzle)
{
    return sizeof(struct shark_run) + cell_count(puzzle) * (sizeof(int32_t) + sizeof(uint32_t) + 1);
}

static void start(struct run *run, const void *rules)
{
    struct shark_run *shark = (struct shark_run *)run;
    const struct puzzle *puzzle = run->puzzle;
    shark->rules = rules;
    shark->size = FIRST_SIZE;
    shark->distances = (int32_t *)(shark + 1);
    shark->queue = (uint32_t *)(shark->distances + cell_count(puzzle));
    shark->board = (uint8_t *)(shark->queue + cell_count(puzzle));
    for (size_t i = 0; i < cell_count(puzzle); i++) {
        shark->distances[i] = UNREACHED;
        shark->board[i] = puzzle->cells[i] == SHARK ? shark->rules->left_at_start : (uint8_t)puzzle->cells[i];
        if (puzzle->cells[i] == SHARK)
            run->cell = cell_at(i, puzzle->cols);
    }
}

struct meal {
    struct cell cell;
    int64_t distance;
    int tied; /* how many fish are that near; 0 for no meal */
};

static bool is_edible(const struct shark_run *shark, size_t index)
{
    return shark->board[index] != WATER && shark->rules->can_eat(shark->board[index], shark->size);
}

static void consider(const struct shark_run *shark, struct meal *meal, struct cell cell, int64_t distance)
{
    if (meal->tied == 0 || distance < meal->distance)
        *meal = (struct meal){.cell = cell, .distance = distance, .tied = 1};
    else if (distance == meal->distance && meal->tied++ && shark->rules->comes_first(cell, meal->cell))
        meal->cell = cell;
}

static void reach(struct shark_run *shark, struct cell cell, int32_t distance)
{
    size_t index = index_of(cell, shark->run.puzzle->cols);
    shark->distances[index] = distance;
    shark->queue[shark->reached++] = (uint32_t)index;
}

static void forget_search(struct shark_run *shark)
{
    while (shark->reached > 0)
        shark->distances[shark->queue[--shark->reached]] = UNREACHED;
}

static struct meal search(struct shark_run *shark, bool everywhere)
{
    const struct puzzle *puzzle = shark->run.puzzle;
    struct meal meal = {0};
    forget_search(shark);
    reach(shark, shark->run.cell, 0);
    for (size_t head = 0; head < shark->reached; head++) {
        struct cell cell = cell_at(shark->queue[head], puzzle->cols);
        int32_t distance = distance_to(shark, cell);
        if (distance >= shark->rules->nearest_meal && is_edible(shark, shark->queue[head]))
            consider(shark, &meal, cell, distance);
        for (int i = 0; i < HEADING_COUNT && (meal.tied == 0 || everywhere); i++) {
            struct cell next = moved(cell, shark->rules->search_order[i], 1);
            if (on_grid(puzzle, next) && distance_to(shark, next) == UNREACHED &&
                shark->rules->can_enter(shark->board[index_of(next, puzzle->cols)], shark->size))
                reach(shark, next, distance + 1);
        }
    }
    return meal;
}

static struct meal choose_meal(struct shark_run *shark)
{
    const struct puzzle *puzzle = shark->run.puzzle;
    int64_t (*unreached_distance)(const struct run *, struct cell) = shark->rules->unreached_distance;
    struct meal meal = search(shark, unreached_distance != NULL);
    for (size_t i = 0; unreached_distance && i < cell_count(puzzle); i++)
        if (shark->distances[i] == UNREACHED && is_edible(shark, i))
            consider(shark, &meal, cell_at(i, puzzle->cols), unreached_distance(&shark->run, cell_at(i, puzzle->cols)));
    return meal;
}

static void eat(struct shark_run *shark, struct meal meal)
{
    struct run *run = &shark->run;
    uint8_t *here = &shark->board[index_of(run->cell, run->puzzle->cols)];
    uint8_t *there = &shark->board[index_of(meal.cell, run->puzzle->cols)];
    shark->last.from = run->cell;
    shark->last.fish = *there;
    shark->last.distance = (int)meal.distance;
    shark->last.size = shark->size;
    shark->last.tied = meal.tied;
    if (*here == shark->rules->left_after_meal)
        *here = WATER;
    *there = shark->rules->left_after_meal;
    run->cell = meal.cell;
    run->total.low += (uint64_t)meal.distance;
    if (++shark->meals == shark->rules->meals_to_grow(shark->size)) {
        shark->size = shark->rules->size_after_growth(shark->size);
        shark->meals = shark->rules->meals_after_growth(shark->meals);
    }
}

static bool any_edible(const struct shark_run *shark)
{
    for (size_t i = 0; i < cell_count(shark->run.puzzle); i++)
        if (is_edible(shark, i))
            return true;
    return false;
}

static enum advance step(struct run *run)
{
    struct shark_run *shark = (struct shark_run *)run;
    if (run->step > cell_count(run->puzzle)) /* more meals than there were fish */
        return NEVER_ENDS;
    struct meal meal = choose_meal(shark);
    if (meal.tied == 0)
        return shark->rules->waits_for_unreachable && any_edible(shark) ? NEVER_ENDS : FINISHED;
    eat(shark, meal);
    return STEPPED;
}

static void describe(const struct run *run, struct buffer *json)
{
    const struct shark_run *shark = (const struct shark_run *)run;
    field_cell(json, "from", shark->last.from);
    field_number(json, "distance", shark->last.distance);
    field_number(json, "fish", shark->last.fish);
    field_number(json, "tied", shark->last.tied);
    field_number(json, "size", shark->size);
    field_number(json, "meals", shark->meals);
}

const struct stepper shark_stepper = {
    TRUE_RULES(true_rules), .run_size = run_size, .start = start, .step = step, .describe = describe,
};
