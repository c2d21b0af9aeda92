/* Changes are made to the puzzle's plan. One is kept if the result is legal, simpler and still failing. */
#include "engine/shrink.h"

#include "base/hash.h"
#include "engine/cases.h"

enum { REMEMBERED = 1 << 13, EVERY_CUT_UP_TO = 7, EVERY_VALUE_UP_TO = 12 };

struct shrinker {
    const gridstep_problem *problem;
    struct shrink_oracle oracle;
    struct puzzle *best, plan;
    struct buffer input, answer;
    struct random random;
    struct error *error;
    bool stopped;
    uint64_t improvements;
    uint64_t tried[REMEMBERED];
};

static uint32_t least_cell(const struct puzzle *plan)
{
    return (uint32_t)GREATER(plan->format->cell_range[JUDGE_LIMITS].least, 0);
}

/* Fewer cells, then a smaller header, then fewer cells in use, then lower values. */
static bool is_simpler(const struct puzzle *a, const struct puzzle *b)
{
    uint64_t weights[2][4] = {0};
    for (int side = 0; side < 2; side++) {
        const struct puzzle *plan = side ? b : a;
        weights[side][0] = cell_count(plan);
        for (int i = 0; i < plan->format->field_count; i++)
            weights[side][1] += (uint64_t)plan->header[i];
        for (size_t i = 0; i < cell_count(plan); i++) {
            weights[side][2] += plan->cells[i] != least_cell(plan);
            weights[side][3] += plan->cells[i];
        }
    }
    size_t first = 0;
    while (first < 3 && weights[0][first] == weights[1][first])
        first++;
    return weights[0][first] < weights[1][first];
}

static bool plan_of(struct shrinker *shrinker, const struct puzzle *puzzle, struct puzzle *plan)
{
    shrinker->stopped |= !puzzle_copy(plan, puzzle, shrinker->error);
    if (plan->cells && shrinker->problem->to_plan)
        shrinker->problem->to_plan(plan);
    return plan->cells != NULL;
}

static bool is_legal_and_new(struct shrinker *shrinker, const struct puzzle *puzzle)
{
    if (!puzzle_texts(shrinker->problem, puzzle, &shrinker->input, &shrinker->answer, &(struct error){0}))
        return false;
    uint64_t hash = hash_bytes(shrinker->input.data, shrinker->input.length),
             *slot = &shrinker->tried[hash % REMEMBERED];
    bool is_new = *slot != hash;
    *slot = hash;
    return is_new;
}

static void swap_puzzles(struct puzzle *a, struct puzzle *b)
{
    struct puzzle kept = *a;
    *a = *b;
    *b = kept;
}

/* Takes the puzzle over. */
static bool offer(struct shrinker *shrinker, struct puzzle puzzle)
{
    struct puzzle plan = {0};
    enum trial_result result = DOES_NOT_FAIL;
    if (!shrinker->stopped && plan_of(shrinker, &puzzle, &plan) && is_simpler(&plan, &shrinker->plan) &&
        is_legal_and_new(shrinker, &puzzle))
        result = shrinker->oracle.try_puzzle(shrinker->oracle.context, &puzzle);
    shrinker->stopped |= result == STOP_TRYING;
    if (result == STILL_FAILS) {
        swap_puzzles(shrinker->best, &puzzle);
        swap_puzzles(&shrinker->plan, &plan);
        shrinker->improvements++;
    }
    puzzle_free(&puzzle);
    puzzle_free(&plan);
    return result == STILL_FAILS;
}

/* Rows or columns to remove, wrapping round, so that one cut can take both edges. */
struct cut {
    int first, count;
};

/* One change to the plan: cuts, then a new header number or a new value for a stretch of cells. */
struct change {
    struct cut rows, cols;
    int field; /* 0 for none */
    size_t first_cell, cell_count;
    int64_t value;
};

static bool is_cut(struct cut cut, int index, int length)
{
    return (index - cut.first + length) % length < cut.count;
}

static bool change_header(struct puzzle *plan, struct change change)
{
    const struct format *format = plan->format;
    plan->header[0] = plan->rows - change.rows.count;
    plan->header[format->cols_field] = plan->cols - change.cols.count;
    if (change.field)
        plan->header[change.field] = change.value;
    for (int i = 0; i < format->field_count; i++) {
        if (format->fields[i].fits_grid && plan->header[i] > plan->header[0])
            plan->header[i] = plan->header[0] - (format->fields[i].odd && plan->header[0] % 2 == 0);
        if (!check_header_field(plan, i, JUDGE_LIMITS, &(struct error){0}))
            return false;
    }
    return true;
}

static bool try_change(struct shrinker *shrinker, struct change change)
{
    const struct puzzle *old = &shrinker->plan;
    struct puzzle plan = *old;
    if (shrinker->stopped || !change_header(&plan, change) ||
        (shrinker->stopped = !puzzle_allocate(&plan, shrinker->error)))
        return false;
    uint32_t *next = plan.cells;
    for (struct cell cell = {0}; cell.row < old->rows; cell.row++)
        for (cell.col = 0; cell.col < old->cols && !is_cut(change.rows, cell.row, old->rows); cell.col++)
            if (!is_cut(change.cols, cell.col, old->cols))
                *next++ = *cell_of(old, cell);
    for (size_t i = change.first_cell; i < LESSER(change.first_cell + change.cell_count, cell_count(&plan)); i++)
        plan.cells[i] = (uint32_t)change.value;
    if (shrinker->problem->from_plan)
        shrinker->problem->from_plan(&plan);
    return offer(shrinker, plan);
}

/* The far end, the near end and both ends; on a small grid, every place. */
static struct cut nth_cut(int n, int count, int length)
{
    const int ends[] = {length - count, 0, length - count / 2};
    return (struct cut){n < 3 ? ends[n] : n - 2, count};
}

static bool try_cuts(struct shrinker *shrinker, int row_count, int col_count)
{
    int rows = shrinker->plan.rows, cols = shrinker->plan.cols;
    if (row_count >= rows || col_count >= cols)
        return false;
    for (int i = 0; i < (!row_count ? 1 : rows <= EVERY_CUT_UP_TO ? GREATER(rows + 1, 3) : 3); i++)
        for (int j = 0; j < (!col_count ? 1 : cols <= EVERY_CUT_UP_TO ? GREATER(cols + 1, 3) : 3); j++)
            if (try_change(shrinker,
                           (struct change){.rows = nth_cut(i, row_count, rows), .cols = nth_cut(j, col_count, cols)}))
                return true;
    return false;
}

static void cut_grid(struct shrinker *shrinker)
{
    bool oblong = shrinker->plan.format->cols_field != 0;
    for (int count = 1 << highest_bit((uint64_t)GREATER(shrinker->plan.rows, shrinker->plan.cols)); count > 0;
         count /= 2)
        while ((oblong && (try_cuts(shrinker, count, 0) || try_cuts(shrinker, 0, count))) ||
               try_cuts(shrinker, count, count))
            continue;
}

/* Tries the least few values, and then ever smaller reductions. */
static void lower(struct shrinker *shrinker, struct change change, int64_t least, int64_t value, int few)
{
    for (change.value = least; change.value < LESSER(value, least + few); change.value++)
        if (try_change(shrinker, change))
            return;
    for (int64_t reduction = value > least ? INT64_C(1) << highest_bit((uint64_t)(value - least)) : 0; reduction > 0;
         reduction /= 2) {
        change.value = value - reduction;
        if (change.value >= least && try_change(shrinker, change))
            value = change.value;
    }
}

static void lower_header(struct shrinker *shrinker)
{
    const struct format *format = shrinker->plan.format;
    for (int i = 1; i < format->field_count; i++)
        if (i != format->cols_field)
            lower(shrinker, (struct change){.field = i}, format->fields[i].range[JUDGE_LIMITS].least,
                  shrinker->plan.header[i], EVERY_VALUE_UP_TO);
}

static bool is_clear(const struct puzzle *plan, size_t first, size_t count)
{
    for (size_t i = first; i < LESSER(first + count, cell_count(plan)); i++)
        if (plan->cells[i] != least_cell(plan))
            return false;
    return true;
}

static void clear_cells(struct shrinker *shrinker, size_t first, size_t count)
{
    if (!is_clear(&shrinker->plan, first, count))
        try_change(shrinker,
                   (struct change){.first_cell = first, .cell_count = count, .value = least_cell(&shrinker->plan)});
}

static void simplify_cells(struct shrinker *shrinker)
{
    const struct puzzle *plan = &shrinker->plan;
    for (size_t count = cell_count(plan); count > 0; count /= 2)
        for (size_t first = 0; first < cell_count(plan) && !shrinker->stopped; first += count)
            clear_cells(shrinker, first, count);
    cut_grid(shrinker);
    for (size_t i = 0; i < cell_count(plan) && !shrinker->stopped; i++)
        lower(shrinker, (struct change){.first_cell = i, .cell_count = 1}, least_cell(plan) + 1, plan->cells[i], 1);
}

/* The way out of a local minimum: a smaller input that fails for the same reason need not be near this one. */
static bool search_smaller(struct shrinker *shrinker, int tries)
{
    const struct header_field *sides = shrinker->plan.format->fields;
    int least = (int)sides->range[JUDGE_LIMITS].least, side = GREATER(shrinker->plan.rows, shrinker->plan.cols);
    for (int i = 0; i < tries && side > least && !shrinker->stopped; i++) {
        struct test_case test;
        int smaller = (int)random_between(&shrinker->random, GREATER(least, side / 2), side - 1);
        shrinker->stopped =
            !draw_case(shrinker->problem, random_bits(&shrinker->random), (size_t)i, smaller, &test, shrinker->error);
        if (!shrinker->stopped && offer(shrinker, test.puzzle))
            return true;
    }
    return false;
}

bool shrink(const gridstep_problem *problem, struct puzzle *puzzle, struct shrink_oracle oracle, struct error *error)
{
    struct shrinker shrinker = {
        .problem = problem, .oracle = oracle, .best = puzzle, .random = {oracle.seed}, .error = error};
    for (bool going = plan_of(&shrinker, puzzle, &shrinker.plan); going && !shrinker.stopped;) {
        uint64_t before = shrinker.improvements;
        if (cell_count(&shrinker.plan) > SMALL_CELLS) /* its cuts alone may use up the budget */
            clear_cells(&shrinker, 0, cell_count(&shrinker.plan));
        lower_header(&shrinker);
        cut_grid(&shrinker);
        lower_header(&shrinker);
        simplify_cells(&shrinker);
        going = shrinker.improvements > before || search_smaller(&shrinker, oracle.fresh_tries);
    }
    puzzle_free(&shrinker.plan);
    buffer_free(&shrinker.input);
    buffer_free(&shrinker.answer);
    return !has_failed(error);
}
