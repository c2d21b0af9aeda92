#include "problems/tornado/tornado.h"

const struct format tornado_format = {
    .field_count = 1,
    .fields = {{.name = "N", .range = {{3, 499}, {1, 19999}}, .odd = true}},
    .cell_name = {"sand", "모래 양"},
    .cell_range = {{0, 1000}, {0, 1000000}},
    .other_limits = {"In the judge's inputs the centre cell is 0.", "채점 입력의 가운데 칸은 0입니다."},
};

static const struct lesson lesson = {
    .title = {"Tornado", "토네이도"},
    .summary = {"how much sand a spiralling tornado blows off the grid",
                "나선으로 도는 토네이도가 격자 밖으로 날리는 모래의 양"},
    .total_name = {"Sand lost", "밖으로 나간 모래"},
    .ending = {"That was the last move: the answer is {0}.", "마지막 이동이 끝났으므로 답은 {0}입니다."},
};

const gridstep_problem tornado_problem = {
    .name = "tornado",
    .number = 20057,
    .seconds = 1,
    .megabytes = 512,
    .format = &tornado_format,
    .example = "5\n0 0 40 0 0\n0 25 0 70 0\n10 230 0 0 15\n0 0 120 0 0\n30 0 0 55 0\n",
    .lesson = &lesson,
    .solve = tornado_solve,
    .stepper = &tornado_stepper,
    .view = tornado_view,
    .shapes = tornado_shapes,
    .from_plan = tornado_from_plan,
    .mistakes = tornado_mistakes,
    .probes = tornado_probes,
};
