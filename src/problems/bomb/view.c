#include "problems/bomb/bomb.h"

static bool in_square(const struct state *bomb, struct cell cell)
{
    struct cell inside = {cell.row - bomb->corner.row, cell.col - bomb->corner.col};
    return bomb->run.step > 0 && within(inside, bomb->blast, bomb->blast);
}

static void draw_heights(const struct state *bomb, struct board *board)
{
    for (int i = 0; i < tile_count(board); i++) {
        struct cell cell = cell_of_tile(board, i);
        board->tiles[i].role = in_square(bomb, cell) ? ROLE_REGION : ROLE_PLAIN;
        set_value(&board->tiles[i], "{0}", *cell_of(layer(bomb, HEIGHTS), cell));
    }
}

static void draw_bombs(const struct state *bomb, struct board *board)
{
    int offset = printed_offset(bomb);
    for (int i = 0; i < tile_count(board); i++) {
        struct cell cell = cell_of_tile(board, i), corner = {cell.row - offset, cell.col - offset};
        struct tile *tile = &board->tiles[i];
        bool is_centre = within(corner, bomb->centres, bomb->centres);
        bool known = !is_centre || index_of(corner, bomb->centres) < bomb->run.step;
        int64_t count = bomb_answer_at(bomb, cell);
        tile->role = !is_centre ? ROLE_FAINT : count ? ROLE_GOOD : ROLE_PLAIN;
        set_value(tile, known ? "{0}" : "", count);
    }
}

/* Letters the cells that the sum reads, and spells the sum out. */
static void draw_sum(const struct state *bomb, struct board *heights, struct board *bombs, struct scene *scene)
{
    char letters_array[64], values_array[200];
    struct buffer letters = buffer_over(letters_array, sizeof letters_array, scene->language);
    struct buffer values = buffer_over(values_array, sizeof values_array, scene->language);
    for (int i = 0; i < TERM_COUNT; i++) {
        struct term term = bomb_terms[i];
        const char letter[] = {(char)('a' + i), '\0'}, *sign = bomb->signs[i] > 0 ? "+" : "-";
        struct cell cell = bomb_term_cell(bomb, term);
        int offset = term.reads == COUNT ? printed_offset(bomb) : 0;
        struct tile *tile =
            tile_at(term.reads == COUNT ? bombs : heights, (struct cell){cell.row + offset, cell.col + offset});
        if (bomb->signs[i] == 0)
            continue;
        say(&letters, i ? " {0} {1}" : "{1}", sign, letter);
        say(&values, i ? " {0} {1}" : "{1}", sign, bomb_term_value(bomb, term));
        if (tile) {
            tile->marks |= MARK_RIVAL;
            set_note(tile, "{0}{1}", sign, letter);
        }
    }
    scene_add_fact(scene, TEXT("bombs = {0}", "폭탄 수 = {0}"), letters_array);
    scene_add_fact(scene, "= {0} = {1}", values_array, bomb->count);
}

static void tell_step(const struct state *bomb, struct scene *scene)
{
    if (bomb->run.step == 0) {
        scene_tell(
            scene,
            TEXT("Each bomb lowered the {0} x {0} square around it by 1. No square reaches off the grid, so there "
                 "are {1} possible {1:centre/centres}, worked out row by row.",
                 "폭탄 하나는 자신을 중심으로 한 {0} x {0} 정사각형을 1만큼 낮춥니다. 정사각형은 격자를 벗어나지 "
                 "않으므로 가능한 중심은 {1}곳이고, 이를 한 행씩 구합니다."),
            bomb->blast, (int64_t)bomb->centres * bomb->centres);
        return;
    }
    int64_t count = bomb->count, depth = -(int64_t)*cell_of(layer(bomb, HEIGHTS), bomb->corner);
    scene_tell(
        scene,
        TEXT("This square is the last that can lower its corner {0}. That cell is {1} deep and earlier bombs "
             "explain {2} of it, so {3} {3:bomb/bombs} fell on {4}.",
             "왼쪽 위 칸 {0}{0:을/를} 낮출 수 있는 정사각형은 이것이 마지막입니다. 깊이 {1} 가운데 {2}{2:은/는} 앞서 "
             "찾은 폭탄의 몫이므로 {4}에 떨어진 폭탄은 {3}개입니다."),
        bomb->corner, depth, depth - count, count, bomb->run.cell);
}

void bomb_view(const struct state *bomb, struct scene *scene)
{
    const struct run *run = &bomb->run;
    int side = layer(bomb, HEIGHTS).rows;
    struct board *heights = scene_add_grid(scene, TEXT("Heights", "높이"), side, side, 0,
                                           bomb->blast < scene->viewport.cols / 2 ? run->cell : bomb->corner);
    struct board *bombs = scene_add_grid(scene, TEXT("Bombs found", "찾은 폭탄"), side, side, 0, run->cell);
    heights->has_notes = bombs->has_notes = true;
    draw_heights(bomb, heights);
    draw_bombs(bomb, bombs);
    tell_step(bomb, scene);
    if (run->step > 0) {
        draw_sum(bomb, heights, bombs, scene);
        board_mark(bombs, run->cell, MARK_FOCUS);
        board_mark(heights, run->cell, MARK_FOCUS);
    }
    scene_add_key(scene, (struct tile){.role = ROLE_REGION}, TEXT("square in hand", "지금 보는 정사각형"));
    scene_add_key(scene, (struct tile){.role = ROLE_PLAIN, .marks = MARK_FOCUS}, TEXT("its centre", "그 중심"));
    scene_add_key(scene, (struct tile){.role = ROLE_GOOD, .value = "n"}, TEXT("bombs", "폭탄"));
    scene_add_key(scene, (struct tile){.role = ROLE_PLAIN}, TEXT("not known yet", "아직 모름"));
    scene_add_key(scene, (struct tile){.role = ROLE_FAINT, .value = "0"}, TEXT("no bomb fits", "폭탄이 올 수 없는 칸"));
    scene_add_key(scene, (struct tile){.role = ROLE_PLAIN, .marks = MARK_RIVAL},
                  TEXT("read by the sum (heights without their sign; 0 off the grid)",
                       "식에 쓰이는 칸 (높이는 절댓값, 격자 밖은 0)"));
}
