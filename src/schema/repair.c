#include "schema/repair.h"

#include "base/memory.h"
#include "schema/guard.h"

#include <stdlib.h>

struct mender {
    const struct puzzle *puzzle;
    int part;
    const struct part *layout;
    struct table table;
    struct random *random;
    struct error *error;
};

static bool no_room(const struct mender *mender)
{
    return fail(mender->error, GRIDSTEP_BAD_ARGUMENT,
                TEXT("no input of this size keeps the problem's guarantees",
                     "이 크기로는 문제의 조건에 맞는 입력을 만들 수 없습니다"));
}

/* Only a range that names a scalar can have moved. */
static void keep_in_range(const struct mender *mender, int field)
{
    const struct field *limit = &mender->layout->fields[field];
    struct range range = range_of(mender->puzzle, limit, WIDE_LIMITS);
    if (!scalars_named(mender->puzzle->schema, limit->range))
        return;
    for (size_t i = 0; i < cell_count(mender->table); i++)
        if (field_in_column(mender->layout, cell_at(i, mender->table.cols).col) == field)
            mender->table.values[i] = (int32_t)clamp(mender->table.values[i], range.least, range.most);
}

static void clear_padding(const struct mender *mender)
{
    for (int row = 0; row < mender->table.rows; row++)
        for (int col = row_length(mender->puzzle, mender->part, row); col < mender->table.cols; col++)
            row_of(mender->table, row)[col] = 0;
}

static size_t first_to_change(const struct mender *mender)
{
    return mender->random ? (size_t)random_between(mender->random, 0, (int64_t)cell_count(mender->table) - 1) : 0;
}

static struct range wanted_by(const struct mender *mender, const struct guarantee *guarantee)
{
    return bounds_of(mender->puzzle->schema, mender->puzzle->scalars, guarantee->range ? guarantee->range : "1");
}

static bool is_a_count(const struct guarantee *guarantee)
{
    return guarantee->kind == EXACTLY_ONE || guarantee->kind == COUNT_IN_RANGE;
}

static int64_t count_for(const struct mender *mender, const struct guarantee *guarantee)
{
    int64_t count = 0;
    for (size_t i = 0; i < cell_count(mender->table); i++)
        count += is_counted(guarantee, mender->table.values[i]);
    return count;
}

/* What takes the place of a value of which there are too many. */
static int32_t filler_for(const struct mender *mender, const struct guarantee *guarantee)
{
    int32_t simplest = simplest_value(mender->puzzle, mender->layout->fields);
    return is_counted(guarantee, simplest) ? last_counted(guarantee) + 1 : simplest;
}

static bool is_spoken_for(const struct mender *mender, size_t index)
{
    struct cell cell = cell_at(index, mender->table.cols);
    for (int i = 0; i < guarantee_count(mender->layout); i++) {
        const struct guarantee *other = &mender->layout->guarantees[i];
        bool counts_it = is_a_count(other) && is_counted(other, mender->table.values[index]);
        if ((counts_it && count_for(mender, other) <= wanted_by(mender, other).least) ||
            (other->kind == RIM_IS && on_rim(mender->table, cell)) ||
            (other->kind == CENTRE_IS && same_cell(cell, centre_of(mender->table))))
            return true;
    }
    return false;
}

static bool mend_count(const struct mender *mender, const struct guarantee *guarantee, struct range wanted)
{
    int32_t filler = filler_for(mender, guarantee);
    int64_t count = count_for(mender, guarantee);
    size_t cells = cell_count(mender->table), first = first_to_change(mender);
    for (size_t i = 0; i < cells && !in_range(wanted, count); i++) {
        size_t index = (first + i) % cells;
        bool holds_it = is_counted(guarantee, mender->table.values[index]);
        if (count > wanted.most ? holds_it : !holds_it && !is_spoken_for(mender, index)) {
            mender->table.values[index] = holds_it ? filler : guarantee->value;
            count += holds_it ? -1 : 1;
        }
    }
    return in_range(wanted, count) || no_room(mender);
}

/* Leaves a random number of the counted cells, all over the table. mend_count would leave the most, in one stretch. */
static void thin_out(const struct mender *mender, const struct guarantee *guarantee, struct range wanted)
{
    int64_t left = count_for(mender, guarantee);
    int64_t to_keep = left > wanted.most ? random_between(mender->random, wanted.least, wanted.most) : left;
    for (int32_t *value = mender->table.values; left > to_keep; value++) {
        if (!is_counted(guarantee, *value))
            continue;
        if (random_between(mender->random, 1, left--) <= to_keep)
            to_keep--;
        else
            *value = filler_for(mender, guarantee);
    }
}

static bool mend_sum(const struct mender *mender, struct range wanted)
{
    struct range range = range_of(mender->puzzle, mender->layout->fields, JUDGE_LIMITS);
    size_t cells = cell_count(mender->table), first = first_to_change(mender);
    int64_t sum = 0;
    for (size_t i = 0; i < cells; i++)
        sum += mender->table.values[i];
    for (size_t i = 0; i < cells; i++) {
        int32_t *value = &mender->table.values[(first + i) % cells];
        int64_t mended = clamp(*value + clamp(sum, wanted.least, wanted.most) - sum, range.least, range.most);
        sum += mended - *value;
        *value = (int32_t)mended;
    }
    return in_range(wanted, sum) || no_room(mender);
}

/* A row that repeats another takes the next key that is free. */
static void take_free_key(int32_t *values, const struct range *ranges, int count, bool *taken, int64_t keys)
{
    int64_t key = 0;
    for (int i = 0; i < count; i++)
        key = extend_key(key, ranges[i], (int32_t)clamp(values[i], ranges[i].least, ranges[i].most));
    while (taken[key])
        key = key + 1 < keys ? key + 1 : 0;
    taken[key] = true;
    for (int i = count - 1; i >= 0; i--) {
        values[i] = (int32_t)(ranges[i].least + key % (ranges[i].most - ranges[i].least + 1));
        key /= ranges[i].most - ranges[i].least + 1;
    }
}

/* Among `count` records, which begin at `values` and are `stride` values long. */
static bool mend_repeats(const struct mender *mender, const struct guarantee *guarantee, int32_t *values, int64_t count,
                         int stride)
{
    int64_t keys = key_count(mender->puzzle, mender->part, guarantee);
    if (keys < count)
        return no_room(mender);
    bool *taken = allocate((size_t)keys, sizeof *taken);
    struct range ranges[MOST_FIELDS] = {0};
    int length = key_length(guarantee);
    if (!taken)
        return out_of_memory(mender->error);
    for (int i = 0; i < length; i++)
        ranges[i] = range_of(mender->puzzle, &mender->layout->fields[guarantee->first_field + i], WIDE_LIMITS);
    for (int64_t i = 0; i < count; i++)
        take_free_key(values + i * stride + guarantee->first_field, ranges, length, taken, keys);
    free(taken);
    return true;
}

static bool mend_records(const struct mender *mender, const struct guarantee *guarantee)
{
    int stride = field_count(mender->layout);
    return mend_repeats(mender, guarantee, mender->table.values, (int64_t)cell_count(mender->table) / stride, stride);
}

/* A row's first value never changes, so that ALL_DISTINCT may hold of it too. */
static bool mend_rows(const struct mender *mender, const struct guarantee *guarantee)
{
    for (int row = 0; row < mender->table.rows; row++)
        if (!mend_repeats(mender, guarantee, row_of(mender->table, row), mender->table.cols, 1))
            return false;
    return true;
}

static void fill_rim(struct table table, int32_t value)
{
    for (size_t i = 0; i < cell_count(table); i++)
        if (on_rim(table, cell_at(i, table.cols)))
            table.values[i] = value;
}

/* This comes first, since it makes room for what is missing. */
static void remove_surplus(const struct mender *mender, const struct guarantee *guarantee)
{
    if (guarantee->kind == COUNT_IN_RANGE && mender->random)
        thin_out(mender, guarantee, wanted_by(mender, guarantee));
    else if (is_a_count(guarantee))
        mend_count(mender, guarantee, (struct range){0, wanted_by(mender, guarantee).most});
}

static bool mend(const struct mender *mender, const struct guarantee *guarantee)
{
    struct range wanted = wanted_by(mender, guarantee);
    switch (guarantee->kind) {
    case EXACTLY_ONE:
    case COUNT_IN_RANGE: return mend_count(mender, guarantee, wanted);
    case SUM_IN_RANGE: return mend_sum(mender, wanted);
    case ALL_DISTINCT: return mend_records(mender, guarantee);
    case DISTINCT_IN_ROW: return mend_rows(mender, guarantee);
    case RIM_IS: fill_rim(mender->table, guarantee->value); break;
    case CENTRE_IS: *cell_of(mender->table, centre_of(mender->table)) = guarantee->value; break;
    case SPECIAL: break;
    }
    return true;
}

static bool repair_table(const struct mender *mender)
{
    for (int i = 0; i < field_count(mender->layout); i++)
        keep_in_range(mender, i);
    clear_padding(mender);
    for (int i = 0; i < guarantee_count(mender->layout); i++)
        remove_surplus(mender, &mender->layout->guarantees[i]);
    for (int i = 0; i < guarantee_count(mender->layout); i++)
        if (!mend(mender, &mender->layout->guarantees[i]))
            return false;
    return true;
}

static bool has_room(const struct puzzle *puzzle, const struct part *grid)
{
    struct mender mender = {puzzle};
    int64_t needed = 0, rim = 0;
    for (int i = 0; i < guarantee_count(grid); i++) {
        needed += is_a_count(&grid->guarantees[i]) ? wanted_by(&mender, &grid->guarantees[i]).least : 0;
        rim += grid->guarantees[i].kind == RIM_IS ? 2 : 0;
    }
    return needed <= (evaluate(puzzle->schema, puzzle->scalars, grid->rows) - rim) *
                         (evaluate(puzzle->schema, puzzle->scalars, grid->cols) - rim);
}

bool grids_have_room(const struct puzzle *puzzle)
{
    for (int part = 0; part < part_count(puzzle->schema); part++)
        if (puzzle->schema->parts[part].kind == GRID && !has_room(puzzle, &puzzle->schema->parts[part]))
            return false;
    return true;
}

bool repair(struct puzzle *puzzle, struct random *random, struct error *error)
{
    for (int part = 0; part < part_count(puzzle->schema); part++) {
        struct mender mender = {puzzle, part, &puzzle->schema->parts[part], puzzle->tables[part], random, error};
        if (cell_count(mender.table) > 0 && !repair_table(&mender))
            return false;
    }
    return true;
}
