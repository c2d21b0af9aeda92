/* Inputs with a guarantee of their own. */
#include "family.h"

#include <stdlib.h>

typedef bool row_rule(const struct puzzle *puzzle, int row);

static int32_t *row_in(const struct puzzle *puzzle, int part, int row)
{
    return row_of(puzzle->tables[part], row);
}

static int32_t *cell_in(const struct puzzle *puzzle, int64_t row, int64_t col)
{
    return row_in(puzzle, first_table(puzzle->schema), (int)row) + col;
}

/* The scalar `count` is the length of the list. */
static void drop_rows_that_break(row_rule *holds, struct puzzle *plan, int part, int count)
{
    struct table *list = &plan->tables[part];
    int kept = 0;
    for (int row = 0; row < list->rows; row++) {
        memmove(row_of(*list, kept), row_of(*list, row), (size_t)list->cols * sizeof *list->values);
        kept += holds(plan, kept);
    }
    plan->scalars[count] = list->rows = kept;
}

/* ---- domino ---- */

static bool block_fits(const struct puzzle *puzzle, int row)
{
    const int32_t *block = row_in(puzzle, 1, row);
    return block[1] + (block[0] == 3) < 4 && block[2] + (block[0] == 2) < 4;
}

static void mend_domino(struct puzzle *plan)
{
    for (int row = 0; row < plan->tables[1].rows; row++)
        if (!block_fits(plan, row))
            *row_in(plan, 1, row) = 1;
}

/* ---- dust ---- */

/* With the count of two, it is enough that the first has the second below it. */
static bool purifier_stands(const struct puzzle *puzzle, int row)
{
    struct table grid = puzzle->tables[1];
    if (row + 1 < grid.rows)
        return true;
    struct cell top = find_value(grid, -1);
    return top.col == 0 && top.row >= 2 && top.row <= grid.rows - 4 && *cell_in(puzzle, top.row + 1, 0) == -1;
}

static void mend_dust(struct puzzle *plan)
{
    struct table grid = plan->tables[1];
    int64_t top = clamp(find_value(grid, -1).row, 2, grid.rows - 4);
    for (size_t i = 0; i < cell_count(grid); i++)
        grid.values[i] = GREATER(grid.values[i], 0);
    *cell_in(plan, top, 0) = *cell_in(plan, top + 1, 0) = -1;
}

/* ---- heater ---- */

enum { FACES_EAST = 1, FACES_WEST, FACES_NORTH, FACES_SOUTH };

static bool faces_outside(struct table grid, struct cell cell)
{
    const enum heading headings[] = {[FACES_EAST] = EAST, WEST, NORTH, SOUTH};
    int32_t value = *cell_of(grid, cell);
    return value >= FACES_EAST && value <= FACES_SOUTH && !on_grid(grid, moved(cell, headings[value], 1));
}

static bool heaters_face_in(const struct puzzle *puzzle, int row)
{
    for (struct cell cell = {row, 0}; cell.col < puzzle->tables[1].cols; cell.col++)
        if (faces_outside(puzzle->tables[1], cell))
            return false;
    return true;
}

static bool wall_fits(const struct puzzle *puzzle, int row)
{
    const int32_t *wall = row_in(puzzle, 3, row);
    int x = wall[0] - 1, y = wall[1] - 1;
    if (wall[2] == 0)
        return x > 0 && *cell_in(puzzle, x, y) != FACES_NORTH && *cell_in(puzzle, x - 1, y) != FACES_SOUTH;
    return y + 1 < puzzle->tables[1].cols && *cell_in(puzzle, x, y) != FACES_EAST &&
           *cell_in(puzzle, x, y + 1) != FACES_WEST;
}

static void mend_heater(struct puzzle *plan)
{
    struct table grid = plan->tables[1];
    for (size_t i = 0; i < cell_count(grid); i++)
        if (faces_outside(grid, cell_at(i, grid.cols)))
            grid.values[i] += grid.values[i] % 2 ? 1 : -1;
    drop_rows_that_break(wall_fits, plan, 3, 3);
}

/* ---- ladder ---- */

static bool rung_stands_apart(const struct puzzle *puzzle, int row)
{
    const int32_t *rung = row_in(puzzle, 1, row);
    for (const int32_t *other = row_in(puzzle, 1, 0); other < rung; other += 2)
        if (other[0] == rung[0] && abs(other[1] - rung[1]) == 1)
            return false;
    return true;
}

static void mend_ladder(struct puzzle *plan)
{
    drop_rows_that_break(rung_stands_apart, plan, 1, 1);
}

/* ---- scent ---- */

static bool each_shark_once(const struct puzzle *puzzle, int row)
{
    for (int shark = 1; row + 1 == puzzle->tables[1].rows && shark <= puzzle->scalars[1]; shark++)
        if (count_of_value(puzzle->tables[1], shark) != 1)
            return false;
    return true;
}

static bool is_hemmed_in(struct table grid, struct cell cell)
{
    for (enum heading heading = NORTH; heading < HEADING_COUNT; heading++)
        if (on_grid(grid, moved(cell, heading, 1)) && *cell_of(grid, moved(cell, heading, 1)) == 0)
            return false;
    return true;
}

static bool sharks_can_move(const struct puzzle *puzzle, int row)
{
    struct table grid = puzzle->tables[1];
    for (size_t i = 0; row + 1 == grid.rows && i < cell_count(grid); i++)
        if (grid.values[i] && is_hemmed_in(grid, cell_at(i, grid.cols)))
            return false;
    return true;
}

/* On every other cell, each has an empty one beside it. */
static void mend_scent(struct puzzle *plan)
{
    fill_table(plan->tables[1], 0);
    for (int shark = 1; shark <= plan->scalars[1]; shark++)
        plan->tables[1].values[2 * (size_t)(shark - 1)] = shark;
}

/* ---- snake ---- */

static bool apple_is_off_start(const struct puzzle *puzzle, int row)
{
    return row_in(puzzle, 2, row)[0] > 1 || row_in(puzzle, 2, row)[1] > 1;
}

static bool turn_is_later(const struct puzzle *puzzle, int row)
{
    return row == 0 || *row_in(puzzle, 4, row) > *row_in(puzzle, 4, row - 1);
}

static void mend_snake(struct puzzle *plan)
{
    drop_rows_that_break(apple_is_off_start, plan, 2, 1);
    drop_rows_that_break(turn_is_later, plan, 4, 2);
}

/* ---- stamp and vacuum, whose third and fourth scalars are where they start ---- */

static bool starts_on_zero(const struct puzzle *puzzle, int row)
{
    return row != puzzle->scalars[2] || *cell_in(puzzle, row, puzzle->scalars[3]) == 0;
}

static void clear_start(struct puzzle *plan)
{
    *cell_in(plan, plan->scalars[2], plan->scalars[3]) = 0;
}

/* ---- taxi ---- */

static bool taxi_is_on_road(const struct puzzle *puzzle, int row)
{
    (void)row;
    return *cell_in(puzzle, puzzle->scalars[3] - 1, puzzle->scalars[4] - 1) == 0;
}

static bool trip_is_on_road(const struct puzzle *puzzle, int row)
{
    const int32_t *trip = row_in(puzzle, 3, row);
    return *cell_in(puzzle, trip[0] - 1, trip[1] - 1) == 0 && *cell_in(puzzle, trip[2] - 1, trip[3] - 1) == 0;
}

static bool trip_goes_somewhere(const struct puzzle *puzzle, int row)
{
    const int32_t *trip = row_in(puzzle, 3, row);
    return trip[0] != trip[2] || trip[1] != trip[3];
}

static void mend_taxi(struct puzzle *plan)
{
    *cell_in(plan, plan->scalars[3] - 1, plan->scalars[4] - 1) = 0;
    for (int row = 0; row < plan->tables[3].rows; row++) {
        int32_t *trip = row_in(plan, 3, row);
        if (!trip_goes_somewhere(plan, row))
            trip[3] = trip[3] == 1 ? 2 : 1;
        *cell_in(plan, trip[0] - 1, trip[1] - 1) = *cell_in(plan, trip[2] - 1, trip[3] - 1) = 0;
    }
}

/* ---- teams ---- */

static bool only_diagonal_is_zero(const struct puzzle *puzzle, int row)
{
    struct table line = {1, puzzle->tables[1].cols, row_in(puzzle, 1, row)};
    return line.values[row] == 0 && count_of_value(line, 0) == 1;
}

static void mend_teams(struct puzzle *plan)
{
    struct table grid = plan->tables[1];
    for (size_t i = 0; i < cell_count(grid); i++)
        grid.values[i] = i % (size_t)(grid.cols + 1) == 0 ? 0 : GREATER(grid.values[i], 1);
}

const struct relative specials[] = {
    {"domino",
     {{{SCALARS, .fields = {{"N", "1..10000", .is_side = true}}},
       {LIST, "blocks", "N", .title = {"the list of blocks", "블록 목록"},
        .fields = {{"t", "1..3", {"kind", "종류"}}, {"x", "0..3", {"row", "행"}}, {"y", "0..3", {"column", "열"}}},
        .guarantees = {{SPECIAL,
                        .name = {"Every block lies within the 4 x 4 board.", "블록은 4 x 4 보드를 벗어나지 않습니다."},
                        .holds = block_fits}}}}},
     mend_domino},
    {"dust",
     {{{SCALARS, .fields = {{"R", "6..50", .is_side = true}, {"C", "6..50", .is_side = true}, {"T", "1..1000"}}},
       {GRID, "grid", "R", "C", .fields = {{.range = "0..1000, -1", .meaning = {"dust", "먼지 양"}}},
        .guarantees =
            {{COUNT_IN_RANGE, -1, .range = "2"},
             {SPECIAL,
              .name = {"The purifier stands upright in the first column, with two rows or more above and below it.",
                       "공기청정기는 첫 열에 세로로 놓이고, 위아래로 두 행 이상이 남습니다."},
              .holds = purifier_stands}}}}},
     mend_dust},
    {"heater",
     {{{SCALARS, .fields = {{"R", "2..20", .is_side = true}, {"C", "2..20", .is_side = true}, {"K", "1..1000"}}},
       {GRID, "grid", "R", "C", .fields = {{.range = "0..5", .meaning = {"value", "값"}}},
        .guarantees = {{COUNT_IN_RANGE, 1, .up_to = 4, .range = "1..R*C"},
                       {COUNT_IN_RANGE, 5, .range = "1..R*C"},
                       {SPECIAL, .name = {"No heater faces off the grid.", "격자 바깥을 향한 온풍기는 없습니다."},
                        .holds = heaters_face_in}}},
       {SCALARS, .fields = {{"W", "0..R*C"}}},
       {LIST, "walls", "W", .title = {"the list of walls", "벽 목록"},
        .fields = {{"x", "1..R", {"row", "행"}}, {"y", "1..C", {"column", "열"}}, {"t", "0..1", {"side", "방향"}}},
        .guarantees = {{ALL_DISTINCT, .name = {"place", "위치"}, .field_count = 3},
                       {SPECIAL,
                        .name = {"A wall lies between two cells, and never right before a heater.",
                                 "벽은 두 칸 사이에 있고, 온풍기 바로 앞에는 없습니다."},
                        .holds = wall_fits}}}}},
     mend_heater},
    {"ladder",
     {{{SCALARS, .fields = {{"N", "2..10", .is_side = true}, {"M", "0..(N-1)*H"}, {"H", "1..30"}}},
       {LIST, "rungs", "M", .title = {"the list of rungs", "가로선 목록"},
        .fields = {{"a", "1..H", {"level", "높이"}}, {"b", "1..N-1", {"pole", "세로선"}}},
        .guarantees = {{ALL_DISTINCT, .name = {"place", "위치"}, .field_count = 2},
                       {SPECIAL,
                        .name = {"No two rungs on one level share a pole.",
                                 "같은 높이의 두 가로선은 서로 맞닿지 않습니다."},
                        .holds = rung_stands_apart}}}}},
     mend_ladder},
    {"scent",
     {{{SCALARS, .fields = {{"N", "2..20", .is_side = true}, {"M", "2..N*N", .room = "N*N/2"}, {"k", "1..1000"}}},
       {GRID, "grid", "N", "N", .fields = {{.range = "0..M", .meaning = {"shark", "상어 번호"}}},
        .guarantees =
            {{SPECIAL, .name = {"Each of 1 to M is in exactly one cell.", "1부터 M까지의 번호가 한 번씩 나옵니다."},
              .holds = each_shark_once},
             {SPECIAL, .name = {"Every shark has an empty cell beside it.", "모든 상어의 옆에는 빈칸이 있습니다."},
              .holds = sharks_can_move}}},
       {LIST, "headings", "1", "M", .title = {"the list of headings", "처음 방향 목록"},
        .fields = {{.range = "1..4", .meaning = {"heading", "처음 방향"}}}},
       {LIST, "orders", "4*M", "4", .title = {"the list of preferences", "우선순위 목록"},
        .fields = {{.range = "1..4", .meaning = {"direction", "방향"}}},
        .guarantees = {{DISTINCT_IN_ROW, .name = {"direction", "방향"}}}}}},
     mend_scent},
    {"snake",
     {{{SCALARS, .fields = {{"N", "2..100", .is_side = true}}},
       {SCALARS, .fields = {{"K", "0..100", .room = "N*N-1"}}},
       {LIST, "apples", "K", .title = {"the list of apples", "사과 목록"},
        .fields = {{.range = "1..N", .meaning = {"row", "행"}}, {.range = "1..N", .meaning = {"column", "열"}}},
        .guarantees = {{ALL_DISTINCT, .name = {"cell", "위치"}, .field_count = 2},
                       {SPECIAL, .name = {"No apple is on the top left cell.", "맨 왼쪽 위 칸에는 사과가 없습니다."},
                        .holds = apple_is_off_start}}},
       {SCALARS, .fields = {{"L", "1..100"}}},
       {LIST, "turns", "L", .title = {"the list of turns", "방향 전환 목록"},
        .fields = {{"X", "1..10000", {"time", "시각"}}, {"C", .symbols = "L D", .meaning = {"turn", "회전 방향"}}},
        .guarantees = {{SPECIAL, .name = {"Each X is greater than the one before.", "X는 앞의 것보다 큽니다."},
                        .holds = turn_is_later}}}}},
     mend_snake},
    {"stamp",
     {{{SCALARS, .fields = {{"N", "1..20", .is_side = true},
                            {"M", "1..20", .is_side = true},
                            {"x", "0..N-1"},
                            {"y", "0..M-1"},
                            {"K", "1..1000"}}},
       {GRID, "grid", "N", "M", .fields = {{.range = "0..9", .meaning = {"number", "수"}}},
        .guarantees = {{SPECIAL, .name = {"The die starts on a 0.", "주사위가 처음 놓인 칸은 0입니다."},
                        .holds = starts_on_zero}}},
       {LIST, "commands", "1", "K", .title = {"the list of commands", "명령 목록"},
        .fields = {{.range = "1..4", .meaning = {"command", "명령"}}}}}},
     clear_start},
    {"taxi",
     {{{SCALARS, .fields = {{"N", "2..20", .is_side = true}, {"M", "1..N*N"}, {"F", "1..500000"}}},
       {GRID, "grid", "N", "N", .fields = {{.range = "0..1", .meaning = {"value", "값"}}}},
       {SCALARS, .fields = {{"r", "1..N"}, {"c", "1..N"}},
        .guarantees = {{SPECIAL, .name = {"The taxi starts on a road.", "택시는 빈칸에서 출발합니다."},
                        .holds = taxi_is_on_road}}},
       {LIST, "trips", "M", .title = {"the list of passengers", "승객 목록"},
        .fields = {{.range = "1..N", .meaning = {"starting row", "출발지의 행"}},
                   {.range = "1..N", .meaning = {"starting column", "출발지의 열"}},
                   {.range = "1..N", .meaning = {"destination row", "목적지의 행"}},
                   {.range = "1..N", .meaning = {"destination column", "목적지의 열"}}},
        .guarantees = {{ALL_DISTINCT, .name = {"start", "출발지"}, .field_count = 2},
                       {SPECIAL,
                        .name = {"Every trip starts and ends on a road.", "출발지와 목적지는 모두 빈칸입니다."},
                        .holds = trip_is_on_road},
                       {SPECIAL, .name = {"No trip ends where it starts.", "출발지와 목적지는 서로 다릅니다."},
                        .holds = trip_goes_somewhere}}}}},
     mend_taxi},
    {"teams",
     {{{SCALARS, .fields = {{"N", "4..20", .multiple_of = 2, .is_side = true}}},
       {GRID, "grid", "N", "N", .fields = {{.range = "0..100", .meaning = {"ability", "능력치"}}},
        .guarantees = {{SPECIAL,
                        .name = {"The diagonal is 0, and no other cell is.",
                                 "대각선의 칸만 0이고, 나머지는 0이 아닙니다."},
                        .holds = only_diagonal_is_zero}}}}},
     mend_teams},
    {"vacuum",
     {{{SCALARS, .fields = {{"N", "3..50", .is_side = true}, {"M", "3..50", .is_side = true}}},
       {SCALARS, .fields = {{"r", "1..N-2"}, {"c", "1..M-2"}, {"d", "0..3"}}},
       {GRID, "grid", "N", "M", .fields = {{.range = "0..1", .meaning = {"value", "값"}}},
        .guarantees = {{RIM_IS, 1},
                       {SPECIAL, .name = {"The robot starts on a 0.", "로봇이 처음 놓인 칸은 0입니다."},
                        .holds = starts_on_zero}}}}},
     clear_start},
    {0},
};
