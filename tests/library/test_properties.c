/* What must hold beyond the judge's limits, checked against twins that follow the rules word for word. */
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct place {
    int row, col;
};

/* In clockwise order. */
enum heading { EAST, SOUTH, WEST, NORTH };

static struct place moved(struct place from, int heading)
{
    static const struct place STEP[] = {[EAST] = {0, 1}, [SOUTH] = {1, 0}, [WEST] = {0, -1}, [NORTH] = {-1, 0}};
    return (struct place){from.row + STEP[heading].row, from.col + STEP[heading].col};
}

static bool inside(const struct board *board, struct place place)
{
    return board_has(board, place.row, place.col);
}

static int64_t *at(const struct board *board, struct place place)
{
    return board_at(board, place.row, place.col);
}

static int64_t sum_of(const struct board *board)
{
    int64_t sum = 0;
    for (int i = 0; i < board->rows * board->cols; i++)
        sum += board->cells[i];
    return sum;
}

/* Steps from `start` to each cell through cells of low..high, or -1 where there is no way. */
static struct board distances(const struct board *board, struct place start, int64_t low, int64_t high)
{
    struct board distance = board_new(board->rows, board->cols);
    struct place *queue = zeroed((size_t)board->rows * board->cols, sizeof *queue);
    int queued = 0;

    for (int i = 0; i < board->rows * board->cols; i++)
        distance.cells[i] = -1;
    *at(&distance, start) = 0;
    queue[queued++] = start;
    for (int head = 0; head < queued; head++) {
        for (int heading = EAST; heading <= NORTH; heading++) {
            struct place to = moved(queue[head], heading);
            if (!inside(board, to) || *at(&distance, to) >= 0 || *at(board, to) < low || *at(board, to) > high)
                continue;
            *at(&distance, to) = *at(&distance, queue[head]) + 1;
            queue[queued++] = to;
        }
    }
    free(queue);
    return distance;
}

static void expect_number(const char *name, const struct bytes *input, int64_t number)
{
    struct bytes answer = {0};
    bytes_add_number(&answer, number);
    bytes_add_text(&answer, "\n");
    expect_answer(problem_named(name), from_bytes(input), answer.data);
    bytes_free(&answer);
}

static gridstep_run *opened(const char *name, const struct bytes *input)
{
    gridstep_source source = from_bytes(input);
    gridstep_run *run = NULL;
    assert_int_equal(gridstep_run_open(problem_named(name), &source, &run, NULL, NULL), GRIDSTEP_OK);
    return run;
}

static void expect_step(gridstep_run *run, struct place place, int64_t total)
{
    gridstep_step step;
    assert_true(gridstep_run_next(run, &step));
    assert_int_equal(step.row, place.row);
    assert_int_equal(step.col, place.col);
    assert_int_equal(step.total, total);
}

static void expect_end(gridstep_run *run)
{
    assert_false(gridstep_run_next(run, NULL));
    gridstep_run_close(run);
}

/* ---- bomb ---- */

static const int64_t DEEPEST = INT64_C(1) << 31;

static void blast(struct board *heights, struct place centre, int reach, int64_t count)
{
    for (int row = centre.row - reach; row <= centre.row + reach; row++) {
        for (int col = centre.col - reach; col <= centre.col + reach; col++) {
            assert_true(board_has(heights, row, col));
            *board_at(heights, row, col) -= count;
        }
    }
}

static struct bytes bomb_input(const struct board *heights, int m)
{
    return board_text(heights, (int64_t[]){heights->rows, m}, 2);
}

static struct board heights_after(const struct board *bombs, int m)
{
    struct board heights = board_new(bombs->rows, bombs->cols);
    for (int row = 0; row < bombs->rows; row++)
        for (int col = 0; col < bombs->cols; col++)
            if (*board_at(bombs, row, col) != 0)
                blast(&heights, (struct place){row, col}, m / 2, *board_at(bombs, row, col));
    return heights;
}

/* Counts of 0..most on every `stride`th possible centre. */
static struct board random_bombs(int n, int m, int stride, int64_t most, uint64_t *seed)
{
    struct board bombs = board_new(n, n);
    for (int row = m / 2; row < n - m / 2; row += stride)
        for (int col = m / 2; col < n - m / 2; col += stride)
            *board_at(&bombs, row, col) = draw(seed, 0, 3) == 0 ? most : draw(seed, 0, most);
    return bombs;
}

static int random_blast_size(int n, uint64_t *seed)
{
    return 1 + 2 * (int)draw(seed, 0, (n - 1) / 2);
}

static void expect_round_trip(const struct board *bombs, int m)
{
    struct board heights = heights_after(bombs, m);
    struct bytes input = bomb_input(&heights, m);
    struct bytes answer = board_text(bombs, NULL, 0);
    expect_answer(problem_named("bomb"), from_bytes(&input), answer.data);
    bytes_free(&answer);
    bytes_free(&input);
    board_free(&heights);
}

static void bombs_come_back_from_their_heights(void **state)
{
    (void)state;
    for (uint64_t trial = 0, seed = 1; trial < 600; trial++) {
        int n = (int)draw(&seed, 1, 40);
        int m = random_blast_size(n, &seed);
        int64_t most = (DEEPEST / m / m) >> draw(&seed, 0, 20);
        struct board bombs = random_bombs(n, m, 1, most, &seed);
        expect_round_trip(&bombs, m);
        board_free(&bombs);
    }
}

/* Squares that touch without overlapping can each be as deep as a height can be. */
static void counts_reach_two_to_the_31(void **state)
{
    (void)state;
    for (uint64_t trial = 0, seed = 2; trial < 300; trial++) {
        int n = (int)draw(&seed, 1, 40);
        int m = random_blast_size(n, &seed);
        struct board bombs = random_bombs(n, m, m, DEEPEST, &seed);
        expect_round_trip(&bombs, m);
        board_free(&bombs);
    }
}

static struct board parsed_counts(const char *text, int n)
{
    struct board bombs = board_new(n, n);
    for (int i = 0; i < n * n; i++) {
        char *end = NULL;
        bombs.cells[i] = strtoll(text, &end, 10);
        assert_in_range(bombs.cells[i], 0, DEEPEST);
        text = end;
    }
    return bombs;
}

static void expect_refused_or_exact(const struct board *heights, int m)
{
    struct bytes input = bomb_input(heights, m);
    struct outcome outcome = solved(problem_named("bomb"), from_bytes(&input));
    if (outcome.error.code == GRIDSTEP_OK) {
        struct board bombs = parsed_counts(outcome.output.data, heights->rows);
        struct board again = heights_after(&bombs, m);
        assert_memory_equal(again.cells, heights->cells, sizeof(int64_t) * heights->rows * heights->cols);
        board_free(&again);
        board_free(&bombs);
    } else {
        assert_int_equal(outcome.error.code, GRIDSTEP_BAD_INPUT);
        assert_int_equal(outcome.output.length, 0);
    }
    outcome_free(&outcome);
    bytes_free(&input);
}

static void change_each_height(struct board *heights, int m)
{
    for (int i = 0; i < heights->rows * heights->cols; i++) {
        int64_t height = heights->cells[i];
        int64_t changes[] = {height - 1, height + 1, 0, -DEEPEST};
        for (size_t change = 0; change < COUNT_OF(changes); change++) {
            heights->cells[i] = changes[change];
            expect_refused_or_exact(heights, m);
        }
        heights->cells[i] = height;
    }
}

static void a_changed_height_is_refused_or_explained(void **state)
{
    (void)state;
    for (uint64_t trial = 0, seed = 3; trial < 60; trial++) {
        int n = (int)draw(&seed, 1, 12);
        int m = random_blast_size(n, &seed);
        struct board bombs = trial % 2 ? random_bombs(n, m, 1, 3, &seed) : random_bombs(n, m, m, DEEPEST, &seed);
        struct board heights = heights_after(&bombs, m);
        change_each_height(&heights, m);
        board_free(&heights);
        board_free(&bombs);
    }
}

/* Sums of such heights are multiples of 2^32, which 32-bit arithmetic would take for a match. */
static void extreme_heights_do_not_wrap_round(void **state)
{
    (void)state;
    for (uint64_t trial = 0, seed = 4; trial < 2000; trial++) {
        int n = (int)draw(&seed, 3, 12);
        int m = random_blast_size(n, &seed);
        struct board bombs = random_bombs(n, m, 1, 1, &seed);
        struct board heights = heights_after(&bombs, m);
        for (int i = 0; i < n * n; i++)
            heights.cells[i] = heights.cells[i] % 2 * DEEPEST;
        expect_refused_or_exact(&heights, m);
        board_free(&heights);
        board_free(&bombs);
    }
}

/* ---- tornado ---- */

/* The pattern for a move west, centred on the cell entered. */
static const int SPRAY[5][5] = {
    {0, 0, 2, 0, 0}, {0, 10, 7, 1, 0}, {5, 0, 0, 0, 0}, {0, 10, 7, 1, 0}, {0, 0, 2, 0, 0},
};

static struct place turned_from_west(struct place offset, int heading)
{
    for (int facing = WEST; facing != heading; facing = (facing + 1) % 4)
        offset = (struct place){offset.col, -offset.row};
    return offset;
}

/* Returns how much of the amount falls outside the grid. */
static int64_t land(struct board *sand, struct place place, int64_t amount)
{
    if (!inside(sand, place))
        return amount;
    *at(sand, place) += amount;
    return 0;
}

static int64_t scatter(struct board *sand, struct place entered, int heading)
{
    int64_t pile = *at(sand, entered);
    int64_t rest = pile;
    int64_t lost = 0;

    *at(sand, entered) = 0;
    for (int i = 0; i < 25; i++) {
        struct place offset = turned_from_west((struct place){i / 5 - 2, i % 5 - 2}, heading);
        int64_t share = pile * SPRAY[i / 5][i % 5] / 100;
        lost += land(sand, (struct place){entered.row + offset.row, entered.col + offset.col}, share);
        rest -= share;
    }
    return lost + land(sand, moved(entered, heading), rest);
}

/* Blows the sand about, with the stepper following move by move. */
static void blow(struct board *sand, gridstep_run *run)
{
    struct place place = {sand->rows / 2, sand->cols / 2};
    int moves_left = sand->rows * sand->cols - 1;
    int64_t lost = 0;

    for (int leg = 0, heading = WEST; moves_left > 0; leg++, heading = (heading + 3) % 4) {
        for (int move = 0; move <= leg / 2 && moves_left > 0; move++, moves_left--) {
            place = moved(place, heading);
            lost += scatter(sand, place, heading);
            expect_step(run, place, lost);
        }
    }
    expect_end(run);
}

static void expect_sand_conserved(int n, int64_t least, int64_t most, uint64_t *seed)
{
    struct board sand = board_random(n, n, seed, least, most);
    struct bytes input = board_text(&sand, (int64_t[]){n}, 1);
    int64_t before = sum_of(&sand);
    blow(&sand, opened("tornado", &input));
    expect_number("tornado", &input, before - sum_of(&sand));
    bytes_free(&input);
    board_free(&sand);
}

static void the_sand_lost_is_the_sand_missing(void **state)
{
    (void)state;
    uint64_t seed = 5;
    for (int n = 1; n < 70; n += 2) {
        expect_sand_conserved(n, 0, 120, &seed);
        expect_sand_conserved(n, 0, 1000000, &seed);
        expect_sand_conserved(n, 1000000, 1000000, &seed);
    }
    expect_sand_conserved(301, 0, 1000000, &seed);
    expect_sand_conserved(601, 1000000, 1000000, &seed);
}

/* ---- shark ---- */

/* Returns the distance to the next meal and moves the shark there, or returns 0. */
static int64_t swim(const struct board *sea, struct place *shark, int size)
{
    struct board distance = distances(sea, *shark, 0, size);
    int64_t nearest = 0;
    for (int i = 0; i < sea->rows * sea->cols; i++) {
        bool edible = sea->cells[i] > 0 && sea->cells[i] < size && distance.cells[i] > 0;
        if (edible && (nearest == 0 || distance.cells[i] < nearest)) {
            nearest = distance.cells[i];
            *shark = (struct place){i / sea->cols, i % sea->cols};
        }
    }
    board_free(&distance);
    return nearest;
}

static int64_t hunt(struct board *sea, struct place shark, gridstep_run *run)
{
    int64_t seconds = 0;
    for (int size = 2, meals = 0;;) {
        *at(sea, shark) = 0;
        int64_t swum = swim(sea, &shark, size);
        if (swum == 0)
            break;
        seconds += swum;
        expect_step(run, shark, seconds);
        if (++meals == size) {
            size++;
            meals = 0;
        }
    }
    expect_end(run);
    return seconds;
}

/* Half of the fish have size 1, so that the shark usually gets going. */
static struct board random_sea(int n, int fish_per_thousand, uint64_t *seed)
{
    struct board sea = board_new(n, n);
    for (int i = 0; i < n * n; i++)
        if (draw(seed, 1, 1000) <= fish_per_thousand)
            sea.cells[i] = draw(seed, 0, 1) ? 1 : draw(seed, 1, 6);
    return sea;
}

static void expect_same_hunt(int n, int fish_per_thousand, uint64_t *seed)
{
    struct board sea = random_sea(n, fish_per_thousand, seed);
    int start = (int)draw(seed, 0, n * n - 1);
    sea.cells[start] = 9;
    struct bytes input = board_text(&sea, (int64_t[]){n}, 1);
    expect_number("shark", &input, hunt(&sea, (struct place){start / n, start % n}, opened("shark", &input)));
    bytes_free(&input);
    board_free(&sea);
}

/* A sparse sea means long swims, and a full one means many ties. */
static void the_shark_hunts_alike_on_large_boards(void **state)
{
    (void)state;
    uint64_t seed = 6;
    expect_same_hunt(1, 0, &seed);
    for (int n = 21; n <= 40; n++) {
        expect_same_hunt(n, 60, &seed);
        expect_same_hunt(n, (int)draw(&seed, 200, 1000), &seed);
    }
    for (int n = 63; n <= 66; n++)
        expect_same_hunt(n, 100, &seed);
    expect_same_hunt(65, 1000, &seed);
    expect_same_hunt(129, 20, &seed);
    expect_same_hunt(260, 2, &seed);
}

/* ---- dice ---- */

struct die {
    struct place place;
    int heading;
    int top, bottom;
    int side[4]; /* by heading */
};

static const struct die FIRST_DIE = {
    .heading = EAST, .top = 1, .bottom = 6, .side = {[EAST] = 3, [SOUTH] = 5, [WEST] = 4, [NORTH] = 2}};

static void roll(struct die *die, const struct board *map)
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

static struct board scores_of(const struct board *map)
{
    struct board scores = board_new(map->rows, map->cols);
    for (int i = 0; i < map->rows * map->cols; i++) {
        struct place start = {i / map->cols, i % map->cols};
        struct board distance = distances(map, start, map->cells[i], map->cells[i]);
        for (int other = 0; other < map->rows * map->cols; other++)
            scores.cells[i] += distance.cells[other] >= 0 ? map->cells[i] : 0;
        board_free(&distance);
    }
    return scores;
}

static int64_t score_rolls(struct die *die, const struct board *map, const struct board *scores, int64_t rolls)
{
    int64_t total = 0;
    for (int64_t i = 0; i < rolls; i++) {
        roll(die, map);
        total += *at(scores, die->place);
    }
    return total;
}

static struct board random_map(uint64_t *seed)
{
    int rows = (int)draw(seed, 2, 26);
    int cols = (int)draw(seed, 2, 26);
    int64_t low = draw(seed, 1, 6);
    return board_random(rows, cols, seed, low, draw(seed, low, 9));
}

static struct bytes dice_input(const struct board *map, int64_t rolls)
{
    return board_text(map, (int64_t[]){map->rows, map->cols, rolls}, 3);
}

static void skipping_cycles_changes_no_total(void **state)
{
    (void)state;
    for (uint64_t trial = 0, seed = 7; trial < 100; trial++) {
        struct board map = random_map(&seed);
        struct board scores = scores_of(&map);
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

static int64_t cycle_length(struct die start, const struct board *map)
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

static void expect_exact_total(const struct board *map, int64_t rolls)
{
    struct board scores = scores_of(map);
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
        struct board map = random_map(&seed);
        expect_exact_total(&map, INT64_C(1000000000000000000) - (int64_t)(trial % 3));
        board_free(&map);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bombs_come_back_from_their_heights),
        cmocka_unit_test(counts_reach_two_to_the_31),
        cmocka_unit_test(a_changed_height_is_refused_or_explained),
        cmocka_unit_test(extreme_heights_do_not_wrap_round),
        cmocka_unit_test(the_sand_lost_is_the_sand_missing),
        cmocka_unit_test(the_shark_hunts_alike_on_large_boards),
        cmocka_unit_test(skipping_cycles_changes_no_total),
        cmocka_unit_test(totals_are_exact_past_64_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
