#include "problems/bomb/bomb.h"

#define N_RANGE                                                                                                        \
    {                                                                                                                  \
        {1, 2000},                                                                                                     \
        {                                                                                                              \
            1, 20000                                                                                                   \
        }                                                                                                              \
    }

const struct format bomb_format = {
    .field_count = 2,
    .fields = {[BOMB_N] = {.name = "N", .range = N_RANGE},
               [BOMB_M] = {.name = "M", .range = N_RANGE, .odd = true, .fits_grid = true}},
    .cell_name = {"height", "높이"},
    .cell_range = {{INT32_MIN, 0}, {INT32_MIN, 0}},
    .other_limits = {"Some set of bombs makes exactly these heights.",
                     "이 높이를 정확히 만드는 폭탄 배치가 있어야 합니다."},
};

static const struct lesson lesson = {
    .title = {"Bombs", "폭탄"},
    .summary = {"where bombs fell, from the craters that they left", "파인 땅의 높이로 알아내는 폭탄의 위치와 개수"},
    .total_name = {"Bombs found", "찾은 폭탄"},
    .ending = {"That was the last centre, so the answer is complete.",
               "마지막 중심까지 구했으므로 답이 완성되었습니다."},
};

const gridstep_problem bomb_problem = {
    .name = "bomb",
    .number = 20543,
    .seconds = 2,
    .megabytes = 512,
    .format = &bomb_format,
    .example = "6 3\n-2 -2 -3 -1 -1 0\n-2 -5 -6 -4 -1 0\n-2 -5 -6 -5 -2 -1\n-1 -4 -4 -8 -5 -5\n-1 -1 -1 -5 -5 -5\n"
               "-1 -1 -1 -4 -4 -4\n",
    .lesson = &lesson,
    .solve = bomb_solve,
    .stepper = &bomb_stepper,
    .view = bomb_view,
    .shapes = bomb_shapes,
    .to_plan = bomb_to_plan,
    .from_plan = bomb_from_plan,
    .mistakes = bomb_mistakes,
    .probes = bomb_probes,
};
