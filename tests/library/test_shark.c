/* What must hold of shark beyond the judge's limits, checked against a twin that follows the rules word for word. */
#include "support_rules.h"

/* Returns the distance to the next meal and moves the shark there, or returns 0. */
static int64_t swim(const struct numbers *sea, struct place *shark, int size)
{
    struct numbers distance = distances(sea, *shark, 0, size);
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

static int64_t hunt(struct numbers *sea, struct place shark, gridstep_run *run)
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
static struct numbers random_sea(int n, int fish_per_thousand, uint64_t *seed)
{
    struct numbers sea = board_new(n, n);
    for (int i = 0; i < n * n; i++)
        if (draw(seed, 1, 1000) <= fish_per_thousand)
            sea.cells[i] = draw(seed, 0, 1) ? 1 : draw(seed, 1, 6);
    return sea;
}

static void expect_same_hunt(int n, int fish_per_thousand, uint64_t *seed)
{
    struct numbers sea = random_sea(n, fish_per_thousand, seed);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shark_hunts_alike_on_large_boards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
