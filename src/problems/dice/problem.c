#include "problems/dice/dice.h"

#define SIDE_RANGE                                                                                                     \
    {                                                                                                                  \
        {2, 20},                                                                                                       \
        {                                                                                                              \
            2, 20000                                                                                                   \
        }                                                                                                              \
    }

const struct format dice_format = {
    .field_count = 3,
    .fields = {[DICE_N] = {.name = "N", .range = SIDE_RANGE},
               [DICE_M] = {.name = "M", .range = SIDE_RANGE},
               [DICE_K] = {.name = "K", .range = {{1, 1000}, {0, 1000000000000000000}}}},
    .cols_field = DICE_M,
    .cell_name = {"number", "수"},
    .cell_range = {{1, 9}, {1, 9}},
};

static const struct lesson lesson = {
    .title = {"Rolling die", "구르는 주사위"},
    .summary = {"the score of a die that rolls and turns across a map", "지도 위를 구르며 방향을 바꾸는 주사위의 점수"},
    .total_name = {"Score", "점수"},
    .ending = {"All K rolls are done: the answer is {0}.", "K번을 모두 굴렀으므로 답은 {0}입니다."},
};

const gridstep_problem dice_problem = {
    .name = "dice",
    .number = 23288,
    .seconds = 2,
    .megabytes = 1024,
    .format = &dice_format,
    .example = "4 4 10\n2 3 3 5\n2 3 1 5\n7 3 1 1\n7 7 4 1\n",
    .lesson = &lesson,
    .solve = dice_solve,
    .stepper = &dice_stepper,
    .view = dice_view,
    .shapes = dice_shapes,
    .mistakes = dice_mistakes,
    .probes = dice_probes,
};
