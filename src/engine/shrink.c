/* Changes are made to the puzzle's plan. One is kept if the result is legal, simpler and still failing. */
#include "engine/shrink.h"

#include "base/hash.h"
#include "engine/cases.h"
#include "engine/generate.h"
#include "schema/scalars.h"
#include "schema/simplify.h"

#include <stdlib.h>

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

static bool plan_of(struct shrinker *shrinker, const struct puzzle *puzzle, struct puzzle *plan)
{
    bool copied = puzzle_copy(plan, puzzle, shrinker->error);
    shrinker->stopped |= !copied;
    if (copied && shrinker->problem->to_plan)
        shrinker->problem->to_plan(plan);
    return copied;
}

/* An input that the schema cannot take is no error, but a lack of memory is. Returns false. */
static bool pass_over(struct shrinker *shrinker, const struct error *refusal)
{
    if (refusal->detail.code == GRIDSTEP_NO_MEMORY)
        shrinker->stopped = !out_of_memory(shrinker->error);
    return false;
}

static bool is_legal_and_new(struct shrinker *shrinker, const struct puzzle *puzzle)
{
    struct error refusal = {0};
    if (!puzzle_texts(shrinker->problem, puzzle, &shrinker->input, &shrinker->answer, &refusal))
        return pass_over(shrinker, &refusal);
    uint64_t hash = hash_bytes(shrinker->input.data, shrinker->input.length),
             *slot = &shrinker->tried[hash % REMEMBERED];
    bool is_new = *slot != hash;
    *slot = hash;
    return is_new;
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

static bool try_change(struct shrinker *shrinker, struct change change)
{
    struct puzzle plan = {0};
    struct error refusal = {0};
    if (!shrinker->stopped && apply_change(&shrinker->plan, change, &plan, &refusal) &&
        finish_plan(shrinker->problem, &plan, NULL, &refusal))
        return offer(shrinker, plan);
    puzzle_free(&plan);
    return pass_over(shrinker, &refusal);
}

/* ---- Cutting tables ---- */

/* The far end, the near end and both ends; on a small grid, every place. */
static struct cut nth_cut(int n, int count, int length)
{
    const int ends[] = {length - count, 0, length - count / 2};
    return (struct cut){n < 3 ? ends[n] : n - 2, count};
}

static int cuts_to_try(int count, int length)
{
    return count == 0 ? 1 : length <= EVERY_CUT_UP_TO ? GREATER(length + 1, 3) : 3;
}

static bool try_cuts(struct shrinker *shrinker, int part, int row_count, int col_count)
{
    int rows = shrinker->plan.tables[part].rows, cols = shrinker->plan.tables[part].cols;
    for (int i = 0; row_count < rows && col_count < cols && i < cuts_to_try(row_count, rows); i++)
        for (int j = 0; j < cuts_to_try(col_count, cols); j++)
            if (try_change(shrinker, (struct change){CUT_TABLE, part, .rows = nth_cut(i, row_count, rows),
                                                     .cols = nth_cut(j, col_count, cols)}))
                return true;
    return false;
}

/* What matters in a grid lies close together, so it is cut from the edges. The schema refuses cuts that it cannot fit.
 */
static void cut_grid(struct shrinker *shrinker, int part)
{
    struct table grid = shrinker->plan.tables[part];
    for (int count = 1 << highest_bit((uint64_t)GREATER(grid.rows, grid.cols)); count > 0; count /= 2)
        while (try_cuts(shrinker, part, count, 0) || try_cuts(shrinker, part, 0, count) ||
               try_cuts(shrinker, part, count, count))
            continue;
}

/* In a list it may lie anywhere, so every piece is tried. */
static void cut_list(struct shrinker *shrinker, int part, bool across)
{
    const struct table *list = &shrinker->plan.tables[part];
    const int *length = across ? &list->cols : &list->rows;
    for (int count = *length ? 1 << highest_bit((uint64_t)*length) : 0; count > 0; count /= 2)
        for (int first = 0; first + count <= *length && !shrinker->stopped;) {
            struct cut cut = {first, count}, none = {0};
            if (!try_change(shrinker,
                            (struct change){CUT_TABLE, part, .rows = across ? none : cut, .cols = across ? cut : none}))
                first += count > 2 ? count : 1;
        }
}

static void cut_tables(struct shrinker *shrinker)
{
    for (int part = 0; part < part_count(shrinker->plan.schema); part++) {
        enum part_kind kind = shrinker->plan.schema->parts[part].kind;
        if (kind == GRID) {
            cut_grid(shrinker, part);
        } else if (kind != SCALARS) {
            cut_list(shrinker, part, false);
            cut_list(shrinker, part, true);
        }
    }
}

/* ---- Lowering values ---- */

static bool try_value(struct shrinker *shrinker, struct change change, int64_t value)
{
    change.value = value;
    return try_change(shrinker, change);
}

/* Tries the least few sizes, and then ever smaller reductions. The value keeps its sign. */
static void lower(struct shrinker *shrinker, struct change change, int64_t least, int64_t value, int few)
{
    int64_t sign = value < 0 ? -1 : 1, size = llabs(value);
    for (int64_t small = least; small < LESSER(size, least + few); small++)
        if (try_value(shrinker, change, sign * small))
            return;
    for (int64_t reduction = size > least ? INT64_C(1) << highest_bit((uint64_t)(size - least)) : 0; reduction > 0;
         reduction /= 2)
        if (size - reduction >= least && try_value(shrinker, change, sign * (size - reduction)))
            size -= reduction;
}

static void lower_scalars(struct shrinker *shrinker)
{
    const struct puzzle *plan = &shrinker->plan;
    for (int i = 0; i < scalar_count(plan->schema); i++)
        if (!sizes_a_table(plan->schema, i))
            lower(shrinker, (struct change){SET_SCALAR, .scalar = i},
                  simplest_value(plan, scalar_field(plan->schema, i)), plan->scalars[i], EVERY_VALUE_UP_TO);
}

static void clear_values(struct shrinker *shrinker, int part, size_t first, size_t count)
{
    if (!is_clear(&shrinker->plan, part, first, count))
        try_change(shrinker, (struct change){CLEAR_VALUES, part, .first = first, .count = count});
}

static void clear_stretches(struct shrinker *shrinker, int part)
{
    const struct table *table = &shrinker->plan.tables[part];
    for (size_t count = cell_count(*table); count > 0; count /= 2)
        for (size_t first = 0; first < cell_count(*table) && !shrinker->stopped; first += count)
            clear_values(shrinker, part, first, count);
}

static void lower_values(struct shrinker *shrinker, int part)
{
    const struct part *layout = &shrinker->plan.schema->parts[part];
    const struct table *table = &shrinker->plan.tables[part];
    for (size_t i = 0; i < cell_count(*table) && !shrinker->stopped; i++) {
        const struct field *field = &layout->fields[field_in_column(layout, cell_at(i, table->cols).col)];
        lower(shrinker, (struct change){SET_VALUE, part, .first = i, .count = 1},
              llabs(simplest_value(&shrinker->plan, field)) + 1, table->values[i], 1);
    }
}

/* ---- Rounds ---- */

static void simplify_once(struct shrinker *shrinker)
{
    const struct puzzle *plan = &shrinker->plan;
    int parts = part_count(plan->schema);
    for (int part = 0; part < parts && !is_cheap(shrinker->problem, shrinker->best); part++)
        clear_values(shrinker, part, 0, cell_count(plan->tables[part])); /* cuts alone may use up the budget */
    lower_scalars(shrinker);
    cut_tables(shrinker);
    lower_scalars(shrinker);
    for (int part = 0; part < parts; part++)
        clear_stretches(shrinker, part);
    cut_tables(shrinker);
    for (int part = 0; part < parts; part++)
        lower_values(shrinker, part);
}

/* The way out of a local minimum: a smaller input that fails for the same reason need not be near this one. Shapes that
 * climb towards an aim take too long to draw by the thousand. */
static bool search_smaller(struct shrinker *shrinker, int tries)
{
    const gridstep_problem *problem = shrinker->problem;
    int least = (int)side_range(problem->schema, JUDGE_LIMITS).least, side = side_of(&shrinker->plan);
    for (size_t i = 0; i < (size_t)tries && side > least && !shrinker->stopped; i++) {
        struct test_case test;
        if (problem->shapes[i % own_shape_count(problem)].miss)
            continue;
        int smaller = (int)random_between(&shrinker->random, GREATER(least, side / 2), side - 1);
        shrinker->stopped = !draw_case(problem, random_bits(&shrinker->random), i, smaller, &test, shrinker->error);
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
        simplify_once(&shrinker);
        going = shrinker.improvements > before || search_smaller(&shrinker, oracle.fresh_tries);
    }
    puzzle_free(&shrinker.plan);
    buffer_free(&shrinker.input);
    buffer_free(&shrinker.answer);
    return !has_failed(error);
}
