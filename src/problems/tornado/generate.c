#include "problems/tornado/tornado.h"

static uint32_t most_sand(void)
{
    return (uint32_t)tornado_format.cell_range[JUDGE_LIMITS].most;
}

static void fill_between(struct draft *draft, uint32_t least, uint32_t most, int percent_of_cells)
{
    for (size_t i = 0; i < cell_count(&draft->puzzle); i++)
        if (random_chance(&draft->random, percent_of_cells))
            draft->puzzle.cells[i] = (uint32_t)random_between(&draft->random, least, most);
}

static void fill_random(struct draft *draft)
{
    fill_between(draft, 0, most_sand(), 100);
}

static void fill_sparse(struct draft *draft)
{
    fill_between(draft, 1, most_sand(), 12);
}

static void fill_small_piles(struct draft *draft)
{
    fill_between(draft, 0, (uint32_t)random_between(&draft->random, 1, 20), 100);
}

static void fill_full(struct draft *draft)
{
    fill_between(draft, most_sand(), most_sand(), 100);
}

static void fill_empty(struct draft *draft)
{
    (void)draft;
}

/* The least pile from which one of the rates yields another grain, or one less. */
static void fill_rounding_edges(struct draft *draft)
{
    for (size_t i = 0; i < cell_count(&draft->puzzle); i++) {
        int percent = RANDOM_ONE_OF(&draft->random, tornado_true_rules.spray[WEST]).percent;
        int grains = 1 + random_below(&draft->random, (int)most_sand() * percent / 100);
        int edge = (grains * 100 + percent - 1) / percent - random_below(&draft->random, 2);
        draft->puzzle.cells[i] = random_chance(&draft->random, 50) ? (uint32_t)edge : 0;
    }
}

static void fill_border(struct draft *draft)
{
    fill_random(draft);
    for (int row = 1; row < draft->puzzle.rows - 1; row++)
        for (int col = 1; col < draft->puzzle.cols - 1; col++)
            *cell_of(&draft->puzzle, (struct cell){row, col}) = 0;
}

void tornado_from_plan(struct puzzle *plan)
{
    *cell_of(plan, (struct cell){plan->rows / 2, plan->cols / 2}) = 0;
}

const struct shape tornado_shapes[] = {
    {"random", {"any amount of sand in every cell", "모든 칸에 임의의 양"}, .fill = fill_random, .costly = true},
    {"sparse", {"a few piles on bare ground", "빈 땅에 드문드문 놓인 모래"}, .fill = fill_sparse, .costly = true},
    {"small-piles", {"piles whose shares round to nothing", "몫이 0으로 버림되는 적은 양"}, .fill = fill_small_piles},
    {"rounding-edges",
     {"piles just at or below another grain's share", "몫이 1 늘어나는 경계의 양"},
     .fill = fill_rounding_edges,
     .costly = true},
    {"border", {"sand only along the edge", "가장자리에만 있는 모래"}, .fill = fill_border},
    {"full", {"the most sand in every cell", "모든 칸이 최댓값"}, .fill = fill_full, .costly = true},
    {"empty", {"no sand at all", "모래가 전혀 없음"}, .fill = fill_empty},
    {0},
};
