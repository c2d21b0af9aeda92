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

const gridstep_problem dice_problem = {
    .name = "dice",
    .number = 23288,
    .seconds = 2,
    .megabytes = 1024,
    .format = &dice_format,
    .example = "4 4 10\n2 3 3 5\n2 3 1 5\n7 3 1 1\n7 7 4 1\n",
    .lesson = &dice_lesson,
    .solve = dice_solve,
    .stepper = &dice_stepper,
    .view = dice_view,
    .shapes = dice_shapes,
    .mistakes = dice_mistakes,
    .probes = dice_probes,
};
