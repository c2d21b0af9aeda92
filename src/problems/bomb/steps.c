/* Works out one square's bombs at a time, from four depths and three earlier counts. */
#include "problems/bomb/bomb.h"

#include "base/fields.h"

static int as_given(int blast_size)
{
    return blast_size;
}

static int at_the_centre(int blast_size)
{
    return blast_size / 2;
}

static int at_the_corner(int blast_size)
{
    (void)blast_size;
    return 0;
}

static int64_t in_full(int64_t count)
{
    return count;
}

static const struct bomb_rules true_rules = {
    .terms = {{.reads = DEPTH, .sign = +1},
              {.reads = DEPTH, .up = 1, .sign = -1},
              {.reads = DEPTH, .left = 1, .sign = -1},
              {.reads = DEPTH, .up = 1, .left = 1, .sign = +1},
              {.reads = COUNT, .up = 1, .sign = +1},
              {.reads = COUNT, .left = 1, .sign = +1},
              {.reads = COUNT, .up = 1, .left = 1, .sign = -1}},
    .blast_size = as_given,
    .printed_offset = at_the_centre,
    .read_offset = at_the_corner,
    .printed = in_full,
};

static int centres_along_side(const struct puzzle *puzzle)
{
    return puzzle->rows - (int)puzzle->header[BOMB_M] + 1;
}

static size_t run_size(const struct puzzle *puzzle)
{
    return sizeof(struct bomb_run) + cell_count(puzzle) * sizeof(int64_t);
}

static void start(struct run *run, const void *rules)
{
    struct bomb_run *bomb = (struct bomb_run *)run;
    bomb->rules = rules;
    bomb->blast = bomb->rules->blast_size((int)run->puzzle->header[BOMB_M]);
    bomb->centres = GREATER(run->puzzle->rows - bomb->blast + 1, 0);
}

struct cell bomb_term_cell(const struct bomb_run *bomb, struct term term)
{
    int stride = term.reads == COUNT ? bomb->blast : 1;
    int offset = term.reads == DEPTH ? bomb->rules->read_offset(bomb->blast) : 0;
    return (struct cell){bomb->corner.row + offset - term.up * stride, bomb->corner.col + offset - term.left * stride};
}

int64_t bomb_term_value(const struct bomb_run *bomb, struct term term)
{
    struct cell cell = bomb_term_cell(bomb, term);
    if (!on_grid(bomb->run.puzzle, cell))
        return 0;
    return term.reads == COUNT ? bomb->counts[index_of(cell, bomb->centres)] : *cell_of(bomb->run.puzzle, cell);
}

static enum advance step(struct run *run)
{
    struct bomb_run *bomb = (struct bomb_run *)run;
    if (run->step == (uint64_t)bomb->centres * (uint64_t)bomb->centres)
        return FINISHED;
    bomb->corner = cell_at(run->step, bomb->centres);
    uint64_t count = 0; /* unsigned, because wrong rules may overflow */
    for (int i = 0; i < TERM_COUNT; i++)
        count += (uint64_t)bomb->rules->terms[i].sign * (uint64_t)bomb_term_value(bomb, bomb->rules->terms[i]);
    bomb->counts[run->step] = (int64_t)count;
    int offset = bomb->rules->printed_offset(bomb->blast);
    run->cell = (struct cell){bomb->corner.row + offset, bomb->corner.col + offset};
    run->total.low += count;
    return STEPPED;
}

static void describe(const struct run *run, struct buffer *json)
{
    const struct bomb_run *bomb = (const struct bomb_run *)run;
    field_number(json, "count", bomb->counts[run->step - 1]);
    field_cell(json, "corner", bomb->corner);
    buffer_add(json, ",\"terms\":[");
    for (int i = 0; i < TERM_COUNT; i++) {
        next_item(json);
        buffer_add_number(json, bomb->rules->terms[i].sign * bomb_term_value(bomb, bomb->rules->terms[i]));
    }
    buffer_add(json, "]");
}

static int64_t answer_at(const struct run *run, struct cell cell)
{
    const struct bomb_run *bomb = (const struct bomb_run *)run;
    int offset = bomb->rules->printed_offset(bomb->blast);
    struct cell corner = {cell.row - offset, cell.col - offset};
    if (!within(corner, bomb->centres, bomb->centres))
        return 0;
    return bomb->rules->printed(bomb->counts[index_of(corner, bomb->centres)]);
}

/* A cell of the margin belongs to the nearest centre's step. */
static uint64_t step_of(const struct puzzle *puzzle, struct cell cell)
{
    int centres = centres_along_side(puzzle), margin = (int)puzzle->header[BOMB_M] / 2;
    struct cell corner = {(int)clamp(cell.row - margin, 0, centres - 1), (int)clamp(cell.col - margin, 0, centres - 1)};
    return index_of(corner, centres) + 1;
}

const struct stepper bomb_stepper = {
    TRUE_RULES(true_rules), .run_size = run_size,   .start = start,     .step = step,
    .describe = describe,   .answer_at = answer_at, .step_of = step_of,
};
