/* What must hold of dice beyond the judge's limits, checked against a twin that follows the rules word for word. */
#include "support_rules.h"

#include <stdio.h>
#include <string.h>

struct die {
    struct place place;
    int heading;
    int top, bottom;
    int side[4]; /* by heading */
};

static const struct die FIRST_DIE = {
    .heading = EAST, .top = 1, .bottom = 6, .side = {[EAST] = 3, [SOUTH] = 5, [WEST] = 4, [NORTH] = 2}};

static void roll(struct die *die, const struct numbers *map)
{
    if (!inside(map, moved(die->place, die->heading)))
        die->heading = (die->heading + 2) % 4;
    struct die old = *die;
    int ahead = old.heading;
    int behind = (ahead + 2) % 4;

    die->place = moved(old.place, ahead);
    die->bottom = old.side[ahead];
    die->side[ahead] = old.top;
    die->top = old.side[behind];
    die->side[behind] = old.bottom;
    if (die->bottom != *at(map, die->place))
        die->heading = (ahead + (die->bottom > *at(map, die->place) ? 1 : 3)) % 4;
}

static struct numbers scores_of(const struct numbers *map)
{
    struct numbers scores = board_new(map->rows, map->cols);
    for (int i = 0; i < map->rows * map->cols; i++) {
        struct place start = {i / map->cols, i % map->cols};
        struct numbers distance = distances(map, start, map->cells[i], map->cells[i]);
        for (int other = 0; other < map->rows * map->cols; other++)
            scores.cells[i] += distance.cells[other] >= 0 ? map->cells[i] : 0;
        board_free(&distance);
    }
    return scores;
}

static int64_t score_rolls(struct die *die, const struct numbers *map, const struct numbers *scores, int64_t rolls)
{
    int64_t total = 0;
    for (int64_t i = 0; i < rolls; i++) {
        roll(die, map);
        total += *at(scores, die->place);
    }
    return total;
}

static struct numbers random_map(uint64_t *seed)
{
    int rows = (int)draw(seed, 2, 26);
    int cols = (int)draw(seed, 2, 26);
    int64_t low = draw(seed, 1, 6);
    return board_random(rows, cols, seed, low, draw(seed, low, 9));
}

static struct bytes dice_input(const struct numbers *map, int64_t rolls)
{
    return board_text(map, (int64_t[]){map->rows, map->cols, rolls}, 3);
}

static void skipping_cycles_changes_no_total(void **state)
{
    (void)state;
    for (uint64_t trial = 0, seed = 7; trial < 100; trial++) {
        struct numbers map = random_map(&seed);
        struct numbers scores = scores_of(&map);
        struct die die = FIRST_DIE;
        int64_t total = 0;
        for (int64_t rolls = 0; rolls < 100000;) {
            struct bytes input = dice_input(&map, rolls);
            expect_number("dice", &input, total);
            bytes_free(&input);
            int64_t more = draw(&seed, 1, rolls + 1);
            total += score_rolls(&die, &map, &scores, more);
            rolls += more;
        }
        board_free(&scores);
        board_free(&map);
    }
}

static int64_t cycle_length(struct die start, const struct numbers *map)
{
    struct die die = start;
    int64_t length = 0;
    do {
        roll(&die, map);
        length++;
    } while (memcmp(&die, &start, sizeof die) != 0);
    return length;
}

/* Prints laps * lap_score + rest, in two halves of decimal digits so that nothing overflows. */
static void print_wide(char *text, size_t size, int64_t laps, int64_t lap_score, int64_t rest)
{
    const long long half = 1000000000;
    long long low = laps % half * lap_score + rest;
    long long high = laps / half * lap_score + low / half;
    snprintf(text, size, "%lld%09lld\n", high, low % half);
}

static void expect_exact_total(const struct numbers *map, int64_t rolls)
{
    struct numbers scores = scores_of(map);
    struct die die = FIRST_DIE;
    /* With as many rolls behind it as there are states, the die is surely in its cycle. */
    int64_t lead_in = INT64_C(24) * 4 * map->rows * map->cols;
    int64_t rest = score_rolls(&die, map, &scores, lead_in);
    int64_t lap = cycle_length(die, map);
    int64_t lap_score = score_rolls(&die, map, &scores, lap);
    rest += score_rolls(&die, map, &scores, (rolls - lead_in) % lap);

    char answer[48];
    struct bytes input = dice_input(map, rolls);
    print_wide(answer, sizeof answer, (rolls - lead_in) / lap, lap_score, rest);
    expect_answer(problem_named("dice"), from_bytes(&input), answer);
    bytes_free(&input);
    board_free(&scores);
}

static void totals_are_exact_past_64_bits(void **state)
{
    (void)state;
    expect_answer(problem_named("dice"), from_text("2 2 1000000000000000000\n9 9\n9 9\n"), "36000000000000000000\n");
    for (uint64_t trial = 0, seed = 8; trial < 100; trial++) {
        struct numbers map = random_map(&seed);
        expect_exact_total(&map, INT64_C(1000000000000000000) - (int64_t)(trial % 3));
        board_free(&map);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(skipping_cycles_changes_no_total),
        cmocka_unit_test(totals_are_exact_past_64_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
