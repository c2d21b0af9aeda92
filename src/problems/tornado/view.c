#include "problems/tornado/tornado.h"

static int heat_of(int sand, int tallest)
{
    return sand <= 0 ? 0 : (int)LESSER(1 + (int64_t)sand * (HEAT_LEVELS - 1) / (tallest + 1), HEAT_LEVELS - 1);
}

static void draw_sand(const struct state *tornado, struct board *board)
{
    for (int i = 0; i < tile_count(board); i++) {
        struct cell cell = cell_of_tile(board, i);
        struct tile *tile = &board->tiles[i];
        int sand = *sand_at(tornado, cell);
        tile->role = is_inside(tornado, cell) ? ROLE_HEAT : ROLE_OUTSIDE;
        tile->heat = heat_of(sand, tornado->tallest);
        if (sand || tile->role == ROLE_HEAT)
            set_value(tile, "{0}", sand);
    }
}

/* Walks only the visible part of each leg. */
static void draw_spiral(const struct state *tornado, struct board *board)
{
    int side = (int)tornado->run.scalars[TORNADO_N];
    struct cell at = {side / 2, side / 2};
    for (int leg = 0; leg <= tornado->spiral.leg; leg++) {
        enum heading heading = heading_of_leg(leg);
        int length = leg < tornado->spiral.leg ? length_of_leg(leg) : tornado->spiral.moves_on_leg;
        bool across = heading == WEST || heading == EAST;
        if (tile_at(board, (struct cell){across ? at.row : board->first.row, across ? board->first.col : at.col}))
            for (int i = 0; i < length; i++)
                board_trail(board, moved(at, heading, i), heading);
        at = moved(at, heading, length);
    }
}

static void draw_share(struct board *board, struct board *pattern, const struct state *tornado, struct share share,
                       int64_t amount)
{
    struct cell landing = landing_of(tornado->run.cell, tornado->heading, share);
    struct tile *on_board = tile_at(board, landing);
    struct tile *tile = tile_at(pattern, landing_of((struct cell){SPRAY_REACH, SPRAY_REACH}, tornado->heading, share));
    if (on_board && amount)
        set_note(on_board, "+{0}", amount);
    if (!tile)
        return;
    tile->role = is_inside(tornado, landing) ? ROLE_PLAIN : ROLE_OUTSIDE;
    set_value(tile, "{0}", amount);
    set_note(tile, share.percent ? "{0}%" : "a", share.percent);
}

static void draw_pattern(const struct state *tornado, struct board *board, struct board *pattern)
{
    const struct cell middle = {SPRAY_REACH, SPRAY_REACH};
    for (int i = 0; i < SHARE_COUNT; i++)
        draw_share(board, pattern, tornado, tornado->sprays[tornado->heading].shares[i], tornado->shares[i][AMOUNT]);
    draw_share(board, pattern, tornado, (struct share){.ahead = 1}, tornado->rest);
    struct tile *pile = tile_at(pattern, middle);
    if (pile) {
        *pile = (struct tile){.role = ROLE_PLAIN, .marks = MARK_FOCUS};
        set_value(pile, "{0}", tornado->pile);
    }
    board_point(pattern, middle, MARK_ARROW, tornado->heading);
}

static void tell_move(const struct state *tornado, struct scene *scene)
{
    if (tornado->run.step == 0) {
        scene_tell(scene,
                   TEXT("The tornado starts on the centre, {0}, and will spiral outwards, west first.",
                        "토네이도는 가운데 칸 {0}에서 서쪽으로 출발해 나선을 그리며 바깥으로 나갑니다."),
                   tornado->run.cell);
        return;
    }
    scene_tell(scene,
               tornado->pile ? TEXT("The tornado moves {0} to {1} and scatters the {2} there.",
                                    "토네이도가 {0}으로 움직여 {1}의 모래 {2}{2:을/를} 흩날립니다.")
                             : TEXT("The tornado moves {0} to {1}, which has no sand to scatter.",
                                    "토네이도가 {0}으로 움직여 {1}에 왔지만 흩날릴 모래가 없습니다."),
               heading_name(tornado->heading), tornado->run.cell, tornado->pile);
    if (tornado->pile)
        scene_tell(scene,
                   TEXT("The nine shares, each rounded down, take {0}, and cell a gets the rest: {1} - {0} = {2}.",
                        "아홉 칸의 몫을 각각 버림하면 합이 {0}이고, 남은 {1} - {0} = {2}{2:은/는} a로 갑니다."),
                   tornado->pile - tornado->rest, tornado->pile, tornado->rest);
    if (tornado->lost_now)
        scene_tell(scene,
                   TEXT("Of the whole pile, {0} lands outside the grid.",
                        "흩날린 모래 가운데 {0}{0:이/가} 격자 밖으로 나갑니다."),
                   tornado->lost_now);
}

void tornado_view(const struct state *tornado, struct scene *scene)
{
    const struct run *run = &tornado->run;
    int side = (int)run->scalars[TORNADO_N];
    struct board *board = scene_add_grid(scene, TEXT("Sand", "모래"), side, side, SPRAY_REACH, run->cell);
    struct board *pattern = scene_add_panel(scene, TEXT("This move's shares", "이번 이동의 몫"), 5, 5);
    board->least_width = pattern->least_width = digits_in(2 * (int64_t)tornado->tallest);
    board->has_notes = pattern->has_notes = true;
    draw_sand(tornado, board);
    draw_spiral(tornado, board);
    draw_pattern(tornado, board, pattern);
    board_mark(board, run->cell, MARK_FOCUS);
    board_point(board, run->cell, MARK_ARROW, tornado->heading);
    tell_move(tornado, scene);

    scene_add_key(scene, (struct tile){.role = ROLE_PLAIN, .marks = MARK_FOCUS | MARK_ARROW, .arrow = WEST},
                  TEXT("tornado", "토네이도"));
    scene_add_key(scene, (struct tile){.role = ROLE_PLAIN, .marks = MARK_TRAIL}, TEXT("spiral so far", "지나온 길"));
    scene_add_key(scene, (struct tile){.role = ROLE_HEAT, .heat = 3, .value = "n"},
                  TEXT("sand (+n just landed)", "모래 (+n: 방금 쌓인 양)"));
    scene_add_key(scene, (struct tile){.role = ROLE_OUTSIDE, .value = "n"}, TEXT("outside the grid", "격자 밖"));
}
