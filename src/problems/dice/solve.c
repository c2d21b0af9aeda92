/* Measures a region once, when the die first lands on it, and skips whole laps of the cycle that every run ends in. */
#include "problems/dice/dice.h"

#include "base/memory.h"

#include <string.h>

enum { OFF_MAP = 0, BEING_MEASURED = 1 };

struct map {
    uint32_t width; /* with a border of OFF_MAP all round */
    uint8_t *numbers;
    uint32_t *scores; /* 0 until the region is measured; 9 x 20,000^2 fits */
    uint32_t *runs;   /* where each horizontal run of the region in hand starts */
};

struct pose {
    uint32_t place;
    enum heading heading;
    struct die die;
};

static uint32_t run_length(const struct map *map, uint32_t start)
{
    uint32_t length = 1;
    while (map->numbers[start + length] == map->numbers[start])
        length++;
    return length;
}

/* Queues the runs of `number` that overlap these places, unless they are queued already. */
static size_t queue_runs(struct map *map, size_t count, uint8_t number, uint32_t first, uint32_t length)
{
    for (uint32_t place = first; place < first + length; place++) {
        if (map->numbers[place] != number || map->scores[place])
            continue;
        while (map->numbers[place - 1] == number)
            place--;
        map->runs[count++] = place;
        for (; map->numbers[place] == number; place++)
            map->scores[place] = BEING_MEASURED;
    }
    return count;
}

/* Fills by runs and not by cells, which keeps a large region's memory traffic in order. */
static void measure_region(struct map *map, uint32_t place)
{
    uint8_t number = map->numbers[place];
    uint32_t cells = 0;
    size_t count = queue_runs(map, 0, number, place, 1);
    for (size_t i = 0; i < count; i++) {
        uint32_t length = run_length(map, map->runs[i]);
        cells += length;
        count = queue_runs(map, count, number, map->runs[i] - map->width, length);
        count = queue_runs(map, count, number, map->runs[i] + map->width, length);
    }
    for (size_t i = 0; i < count; i++)
        for (uint32_t at = map->runs[i]; map->numbers[at] == number; at++)
            map->scores[at] = number * cells;
}

static uint32_t roll(struct map *map, struct pose *pose)
{
    const uint32_t moves[] = {[NORTH] = -map->width, [EAST] = 1, [SOUTH] = map->width, [WEST] = -1U};
    if (map->numbers[pose->place + moves[pose->heading]] == OFF_MAP)
        pose->heading = turned(pose->heading, 2);
    pose->place += moves[pose->heading];
    struct roll tip = roll_towards(pose->heading);
    pose->die = tipped(pose->die, &tip);
    pose->heading = turned(pose->heading, compare_face(pose->die.faces[BOTTOM], map->numbers[pose->place]));
    if (map->scores[pose->place] == 0)
        measure_region(map, pose->place);
    return map->scores[pose->place];
}

static bool same_pose(const struct pose *a, const struct pose *b)
{
    return a->place == b->place && a->heading == b->heading && memcmp(&a->die, &b->die, sizeof a->die) == 0;
}

/* Brent's method: a landmark is left after every power of two of rolls, until the die comes back to one. */
static struct total total_score(struct map *map, uint64_t rolls_left)
{
    struct pose pose = {.place = map->width + 1, .heading = EAST, .die = dice_first_die()};
    struct total total = {0};
    for (uint64_t patience = 1; rolls_left > 0; patience *= 2) {
        struct pose landmark = pose;
        struct total lap_score = {0};
        uint64_t lap = 0;
        do
            lap_score = total_plus(lap_score, total_of(roll(map, &pose)));
        while (++lap < LESSER(patience, rolls_left) && !same_pose(&pose, &landmark));
        uint64_t laps = same_pose(&pose, &landmark) ? rolls_left / lap : 1;
        total = total_plus(total, total_times(lap_score, laps));
        rolls_left -= laps * lap;
    }
    return total;
}

bool dice_solve(struct input *input, struct writer *answer)
{
    struct map map = {.width = (uint32_t)input->puzzle.scalars[DICE_M] + 2};
    size_t places = (size_t)map.width * ((size_t)input->puzzle.scalars[DICE_N] + 2),
           size = places * (2 * sizeof(uint32_t) + 1);
    map.scores = input_reserve(input, size);
    if (!map.scores)
        return false;
    map.runs = map.scores + places;
    map.numbers = (uint8_t *)(map.runs + places);
    for (const struct span *span; (span = next_span(input));)
        copy_as_bytes(map.numbers + (size_t)(span->row + 1) * map.width + span->col + 1, span);
    if (input_ok(input) && answer) {
        write_total(answer, total_score(&map, (uint64_t)input->puzzle.scalars[DICE_K]));
        end_line(answer);
    }
    release_pages(map.scores, size);
    return input_ok(input);
}
