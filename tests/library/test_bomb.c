/* What must hold of bomb beyond the judge's limits, checked against a twin that follows the rules word for word. */
#include "support_rules.h"

#include <stdlib.h>

static const int64_t DEEPEST = INT64_C(1) << 31;

static void blast(struct numbers *heights, struct place centre, int reach, int64_t count)
{
    for (int row = centre.row - reach; row <= centre.row + reach; row++) {
        for (int col = centre.col - reach; col <= centre.col + reach; col++) {
            assert_true(board_has(heights, row, col));
            *board_at(heights, row, col) -= count;
        }
    }
}

static struct bytes bomb_input(const struct numbers *heights, int m)
{
    return board_text(heights, (int64_t[]){heights->rows, m}, 2);
}

static struct numbers heights_after(const struct numbers *bombs, int m)
{
    struct numbers heights = board_new(bombs->rows, bombs->cols);
    for (int row = 0; row < bombs->rows; row++)
        for (int col = 0; col < bombs->cols; col++)
            if (*board_at(bombs, row, col) != 0)
                blast(&heights, (struct place){row, col}, m / 2, *board_at(bombs, row, col));
    return heights;
}

/* Counts of 0..most on every `stride`th possible centre. */
static struct numbers random_bombs(int n, int m, int stride, int64_t most, uint64_t *seed)
{
    struct numbers bombs = board_new(n, n);
    for (int row = m / 2; row < n - m / 2; row += stride)
        for (int col = m / 2; col < n - m / 2; col += stride)
            *board_at(&bombs, row, col) = draw(seed, 0, 3) == 0 ? most : draw(seed, 0, most);
    return bombs;
}

static int random_blast_size(int n, uint64_t *seed)
{
    return 1 + 2 * (int)draw(seed, 0, (n - 1) / 2);
}

static void expect_round_trip(const struct numbers *bombs, int m)
{
    struct numbers heights = heights_after(bombs, m);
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
        struct numbers bombs = random_bombs(n, m, 1, most, &seed);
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
        struct numbers bombs = random_bombs(n, m, m, DEEPEST, &seed);
        expect_round_trip(&bombs, m);
        board_free(&bombs);
    }
}

/* The solver packs a row only if every count fits a byte. Here one count, anywhere in a long row, decides that. */
static void rows_of_small_and_large_counts_mix(void **state)
{
    (void)state;
    for (uint64_t trial = 0, seed = 9; trial < 8; trial++) {
        int n = 300 + (int)trial, m = 1 + 2 * (int)trial;
        struct numbers bombs = random_bombs(n, m, 1, 255, &seed);
        for (int row = m / 2; row < n - m / 2; row++)
            *board_at(&bombs, row, (int)draw(&seed, m / 2, n - 1 - m / 2)) = draw(&seed, 255, 256);
        expect_round_trip(&bombs, m);
        board_free(&bombs);
    }
}

static struct numbers parsed_counts(const char *text, int n)
{
    struct numbers bombs = board_new(n, n);
    for (int i = 0; i < n * n; i++) {
        char *end = NULL;
        bombs.cells[i] = strtoll(text, &end, 10);
        assert_in_range(bombs.cells[i], 0, DEEPEST);
        text = end;
    }
    return bombs;
}

static void expect_refused_or_exact(const struct numbers *heights, int m)
{
    struct bytes input = bomb_input(heights, m);
    struct outcome outcome = solved(problem_named("bomb"), from_bytes(&input));
    if (outcome.error.code == GRIDSTEP_OK) {
        struct numbers bombs = parsed_counts(outcome.output.data, heights->rows);
        struct numbers again = heights_after(&bombs, m);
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

static void change_each_height(struct numbers *heights, int m)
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
        struct numbers bombs = trial % 2 ? random_bombs(n, m, 1, 3, &seed) : random_bombs(n, m, m, DEEPEST, &seed);
        struct numbers heights = heights_after(&bombs, m);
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
        struct numbers bombs = random_bombs(n, m, 1, 1, &seed);
        struct numbers heights = heights_after(&bombs, m);
        for (int i = 0; i < n * n; i++)
            heights.cells[i] = heights.cells[i] % 2 * DEEPEST;
        expect_refused_or_exact(&heights, m);
        board_free(&heights);
        board_free(&bombs);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bombs_come_back_from_their_heights),
        cmocka_unit_test(counts_reach_two_to_the_31),
        cmocka_unit_test(rows_of_small_and_large_counts_mix),
        cmocka_unit_test(a_changed_height_is_refused_or_explained),
        cmocka_unit_test(extreme_heights_do_not_wrap_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
