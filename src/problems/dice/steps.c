/* The die's rules, followed literally. */
#include "problems/dice/dice.h"

#include "base/fields.h"

#include <string.h>

/* The top tips over to the side ahead, which goes to the bottom, and so on round. */
#define ROLL(ahead, behind, left, right)                                                                               \
    {                                                                                                                  \
        [ahead] = TOP, [BOTTOM] = (ahead), [behind] = BOTTOM, [TOP] = (behind), [left] = (left), [right] = (right)     \
    }

const struct dice_rules dice_true_rules = {
    .first_die = {{[TOP] = 1, [BOTTOM] = 6, [EAST] = 3, [WEST] = 4, [SOUTH] = 5, [NORTH] = 2}},
    .rolls = {[NORTH] = ROLL(NORTH, SOUTH, WEST, EAST),
              [EAST] = ROLL(EAST, WEST, NORTH, SOUTH),
              [SOUTH] = ROLL(SOUTH, NORTH, EAST, WEST),
              [WEST] = ROLL(WEST, EAST, SOUTH, NORTH)},
    .compared_face = BOTTOM,
    .turn_when_greater = 1,
    .neighbour_count = 4,
    .regions_bend = true,
    .regions_score_again = true,
};

static size_t run_size(const struct puzzle *puzzle)
{
    return sizeof(struct dice_run) + 3 * (cell_count(puzzle) + 1) * sizeof(uint32_t);
}

static void start(struct run *run, const void *rules)
{
    struct dice_run *dice = (struct dice_run *)run;
    dice->rules = rules;
    dice->die = dice->die_before = dice->rules->first_die;
    dice->heading = dice->rolled = EAST;
    dice->regions = (uint32_t *)(dice + 1);
    dice->sizes = dice->regions + cell_count(run->puzzle) + 1;
    dice->queue = dice->sizes + cell_count(run->puzzle) + 1;
}

static bool matches(const struct run *run, struct cell cell)
{
    return on_grid(run->puzzle, cell) && *cell_of(run->puzzle, cell) == *cell_of(run->puzzle, run->cell);
}

static uint32_t label_region(struct dice_run *dice)
{
    static const struct cell neighbours[] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}};
    const int cols = dice->run.puzzle->cols;
    uint32_t region = ++dice->region_count, size = 0;
    dice->queue[size++] = (uint32_t)index_of(dice->run.cell, cols);
    dice->regions[dice->queue[0]] = region;
    for (uint32_t head = 0; head < size; head++)
        for (int i = 0; i < dice->rules->neighbour_count; i++) {
            struct cell cell = cell_at(dice->queue[head], cols),
                        next = {cell.row + neighbours[i].row, cell.col + neighbours[i].col};
            if (matches(&dice->run, next) && dice->regions[index_of(next, cols)] == 0) {
                dice->regions[index_of(next, cols)] = region;
                dice->queue[size++] = (uint32_t)index_of(next, cols);
            }
        }
    return dice->sizes[region] = size;
}

static uint32_t cells_in_line(const struct run *run)
{
    uint32_t count = 1;
    for (enum heading heading = NORTH; heading < HEADING_COUNT; heading++)
        for (int distance = 1; matches(run, moved(run->cell, heading, distance)); distance++)
            count++;
    return count;
}

static uint32_t size_of_region(struct dice_run *dice)
{
    uint32_t region = dice->regions[index_of(dice->run.cell, dice->run.puzzle->cols)];
    if (!dice->rules->regions_bend)
        return cells_in_line(&dice->run);
    if (region == 0)
        return label_region(dice);
    return dice->rules->regions_score_again ? dice->sizes[region] : dice->rules->size_when_revisited;
}

static void roll(struct dice_run *dice)
{
    dice->bounced = !on_grid(dice->run.puzzle, moved(dice->run.cell, dice->heading, 1));
    dice->rolled = turned(dice->heading, dice->bounced ? 2 : 0);
    dice->run.cell = moved(dice->run.cell, dice->rolled, 1);
    dice->die_before = dice->die;
    dice->die = tipped(dice->rules, dice->die, turned(dice->rolled, dice->bounced ? dice->rules->bounce_tip : 0));
}

static void turn(struct dice_run *dice, uint32_t number)
{
    int order = compare_face(dice->die.faces[dice->rules->compared_face], number);
    int quarters = order ? order * dice->rules->turn_when_greater : dice->rules->turn_when_equal;
    struct die before = dice->die;
    dice->heading = turned(dice->rolled, quarters);
    for (enum heading side = NORTH; side < HEADING_COUNT; side++)
        dice->die.faces[turned(side, quarters * dice->rules->spin_with_turn)] = before.faces[side];
}

static enum advance step(struct run *run)
{
    struct dice_run *dice = (struct dice_run *)run;
    if (run->step == (uint64_t)run->puzzle->header[DICE_K])
        return FINISHED;
    roll(dice);
    uint32_t number = *cell_of(run->puzzle, run->cell);
    dice->region_size = size_of_region(dice);
    run->total = total_plus(run->total, total_of((uint64_t)number * dice->region_size));
    turn(dice, number);
    return STEPPED;
}

/* A lap that met a new region may not score the same again under altered rules, so it does not count. */
static bool same_state(const struct dice_run *a, const struct dice_run *b)
{
    return a->region_count == b->region_count && same_cell(a->run.cell, b->run.cell) && a->heading == b->heading &&
           memcmp(&a->die, &b->die, sizeof a->die) == 0;
}

/* Skips whole laps, but walks the last step, so that it can be shown. */
static void leap(struct run *run, uint64_t target)
{
    struct dice_run *dice = (struct dice_run *)run, landmark = *dice;
    for (uint64_t patience = 1; run->step < target && step(run) == STEPPED;) {
        uint64_t lap = ++run->step - landmark.run.step;
        if (same_state(dice, &landmark) && run->step < target) {
            uint64_t laps = (target - 1 - run->step) / lap;
            run->total = total_plus(run->total, total_times(total_minus(run->total, landmark.run.total), laps));
            run->step += laps * lap;
            landmark = *dice;
        } else if (lap == patience) {
            landmark = *dice;
            patience *= 2;
        }
    }
}

static void describe(const struct run *run, struct buffer *json)
{
    const struct dice_run *dice = (const struct dice_run *)run;
    const uint8_t *faces = dice->die.faces;
    field_word(json, "rolled", heading_name(dice->rolled).english);
    field_flag(json, "bounced", dice->bounced);
    say(json, ",\"die\":{\"top\":{0},\"bottom\":{1},\"north\":{2},\"east\":{3},\"south\":{4},\"west\":{5}}", faces[TOP],
        faces[BOTTOM], faces[NORTH], faces[EAST], faces[SOUTH], faces[WEST]);
    field_number(json, "number", *cell_of(run->puzzle, run->cell));
    field_number(json, "region", dice->region_size);
    field_number(json, "score", (int64_t)*cell_of(run->puzzle, run->cell) * dice->region_size);
    field_word(json, "heading", heading_name(dice->heading).english);
}

const struct stepper dice_stepper = {
    TRUE_RULES(dice_true_rules), .run_size = run_size, .start = start, .step = step, .describe = describe, .leap = leap,
    .step_count_field = DICE_K,
};
