#include "problems/dice/dice.h"

static void draw_map(const struct state *dice, struct board *board)
{
    const struct run *run = &dice->run;
    struct table regions = layer(dice, REGIONS);
    int32_t scoring = run->step ? *cell_of(regions, run->cell) : UNREACHED;
    for (int i = 0; i < tile_count(board); i++) {
        struct cell cell = cell_of_tile(board, i);
        board->tiles[i].role = scoring != UNREACHED && *cell_of(regions, cell) == scoring ? ROLE_REGION : ROLE_PLAIN;
        set_value(&board->tiles[i], "{0}", *cell_of(layer(dice, MAP), cell));
    }
    if (run->step)
        board_trail(board, run->cell, reversed(dice->rolled));
    if (dice->bounced)
        board_point(board, moved(run->cell, dice->rolled, -1), MARK_WALL, reversed(dice->rolled));
    board_mark(board, run->cell, MARK_FOCUS);
    board_point(board, run->cell, MARK_ARROW, dice->heading);
}

static void draw_die(struct scene *scene, struct text title, struct die die, bool bottom_counts)
{
    static const struct {
        struct cell place;
        struct text name;
    } net[FACE_COUNT] = {
        [NORTH] = {{0, 1}, {"N", "북"}}, [WEST] = {{1, 0}, {"W", "서"}},  [TOP] = {{1, 1}, {"top", "위"}},
        [EAST] = {{1, 2}, {"E", "동"}},  [SOUTH] = {{2, 1}, {"S", "남"}}, [BOTTOM] = {{3, 1}, {"bottom", "밑"}},
    };
    struct board *board = scene_add_panel(scene, title, 4, 3);
    board->has_notes = true;
    for (int face = 0; face < FACE_COUNT && board->tiles; face++) {
        struct tile *tile = tile_at(board, net[face].place);
        tile->role = ROLE_PLAIN;
        tile->marks = face == BOTTOM && bottom_counts ? MARK_RIVAL : 0;
        set_value(tile, "{0}", die.faces[face]);
        set_note(tile, "{0}", text_in(net[face].name, scene->language));
    }
}

static void tell_roll(const struct state *dice, struct scene *scene)
{
    static const struct text turns[] = {
        {"Bottom A = {0} is less than B = {1}: it turns anticlockwise, to the {2}.",
         "밑면 A = {0}{0:이/가} B = {1}보다 작아서 반시계 방향으로 돌아 {2}을 향합니다."},
        {"Bottom A = {0} equals B = {1}: it keeps heading {2}.",
         "밑면 A = {0}{0:이/가} B = {1}{1:과/와} 같아서 그대로 {2}을 향합니다."},
        {"Bottom A = {0} is greater than B = {1}: it turns clockwise, to the {2}.",
         "밑면 A = {0}{0:이/가} B = {1}보다 커서 시계 방향으로 돌아 {2}을 향합니다."},
    };
    int number = dice->number, bottom = dice->die.faces[BOTTOM];
    scene_tell(scene,
               dice->bounced ? TEXT("The map ends to the {2}, so the die bounces back and tips {0} onto {1}.",
                                    "{2}이 지도 밖이어서 주사위가 방향을 반대로 바꾸고 {0}으로 굴러 {1}에 놓입니다.")
                             : TEXT("The die tips {0} onto {1}.", "주사위가 {0}으로 굴러 {1}에 놓입니다."),
               heading_name(dice->rolled), dice->run.cell, heading_name(reversed(dice->rolled)));
    scene_tell(scene,
               TEXT("Its region of {0}s has {1} {1:cell/cells}, so it scores B x C = {0} x {1} = {2}.",
                    "{0}{0:이/가} 이어진 영역은 {1}칸이므로 B x C = {0} x {1} = {2}점을 얻습니다."),
               number, dice->region_size, dice->score);
    scene_tell(scene, turns[1 + compare_face(bottom, number)], bottom, number, heading_name(dice->heading));
}

void dice_view(const struct state *dice, struct scene *scene)
{
    const struct run *run = &dice->run;
    struct table map = layer(dice, MAP);
    draw_map(dice, scene_add_grid(scene, TEXT("The map", "지도"), map.rows, map.cols, 0, run->cell));
    draw_die(scene, run->step ? TEXT("Before the roll", "구르기 전") : TEXT("The die", "주사위"), dice->die_before,
             false);
    if (run->step) {
        draw_die(scene, TEXT("After the roll", "구른 뒤"), dice->die, true);
        tell_roll(dice, scene);
    } else {
        scene_tell(scene, TEXT("The die starts on (0, 0), heading east, with 1 on top and 3 to the east.",
                               "주사위는 윗면이 1, 동쪽 면이 3인 채로 (0, 0)에서 동쪽을 향해 출발합니다."));
    }
    scene_add_key(scene, (struct tile){.role = ROLE_PLAIN, .marks = MARK_FOCUS | MARK_ARROW, .arrow = EAST},
                  TEXT("die and its next heading", "주사위와 다음 방향"));
    scene_add_key(scene, (struct tile){.role = ROLE_PLAIN, .marks = MARK_TRAIL}, TEXT("this roll", "이번 이동"));
    scene_add_key(scene, (struct tile){.role = ROLE_REGION, .value = "B"},
                  TEXT("scoring region, C cells", "점수 영역 (C칸)"));
    scene_add_key(scene, (struct tile){.role = ROLE_PLAIN, .marks = MARK_RIVAL, .value = "A"},
                  TEXT("bottom face", "밑면"));
    scene_add_key(scene, (struct tile){.role = ROLE_PLAIN, .marks = MARK_WALL, .arrow = EAST},
                  TEXT("bounce", "되돌아선 가장자리"));
}
