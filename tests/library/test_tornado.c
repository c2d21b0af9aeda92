/* What must hold of tornado beyond the judge's limits, checked against a twin that follows the rules word for word. */
#include "support_rules.h"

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
static int64_t land(struct numbers *sand, struct place place, int64_t amount)
{
    if (!inside(sand, place))
        return amount;
    *at(sand, place) += amount;
    return 0;
}

static int64_t scatter(struct numbers *sand, struct place entered, int heading)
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
static void blow(struct numbers *sand, gridstep_run *run)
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
    struct numbers sand = board_random(n, n, seed, least, most);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sand_lost_is_the_sand_missing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
