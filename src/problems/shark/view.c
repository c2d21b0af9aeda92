#include "problems/shark/shark.h"

/* The fish of the latest meal is still drawn, as the search saw it. */
static int fish_at(const struct state *shark, struct cell cell)
{
    bool just_eaten = shark->run.step > 0 && same_cell(cell, shark->run.cell);
    return just_eaten ? shark->meal.fish : *cell_of(layer(shark, BOARD), cell);
}

static bool is_tied(const struct state *shark, struct cell cell)
{
    return shark->run.step > 0 && *cell_of(layer(shark, DISTANCES), cell) == shark->meal.distance &&
           can_eat(shark, fish_at(shark, cell), shark->meal.size);
}

static void draw_sea(const struct state *shark, struct board *board)
{
    int size = shark->run.step ? shark->meal.size : shark->size;
    for (int i = 0; i < tile_count(board); i++) {
        struct cell cell = cell_of_tile(board, i);
        struct tile *tile = &board->tiles[i];
        int fish = fish_at(shark, cell), distance = *cell_of(layer(shark, DISTANCES), cell);
        tile->role = fish == WATER                  ? ROLE_PLAIN
                     : can_eat(shark, fish, size)   ? ROLE_GOOD
                     : can_enter(shark, fish, size) ? ROLE_EVEN
                                                    : ROLE_BAD;
        if (fish != WATER)
            set_value(tile, "{0}", fish);
        if (distance > 0 && distance <= shark->meal.distance)
            set_note(tile, "{0}", distance);
        if (is_tied(shark, cell) && !same_cell(cell, shark->run.cell))
            tile->marks |= MARK_RIVAL;
    }
}

static void draw_path(const struct state *shark, struct board *board)
{
    struct table distances = layer(shark, DISTANCES);
    for (struct cell at = shark->run.cell; *cell_of(distances, at) > 0; at = moved(at, way_back(distances, at), 1))
        board_trail(board, at, way_back(distances, at));
    board_mark(board, shark->run.cell, MARK_FOCUS);
}

static bool tied_in_its_row(const struct state *shark)
{
    for (struct cell cell = shark->run.cell; ++cell.col < layer(shark, BOARD).cols;)
        if (is_tied(shark, cell))
            return true;
    return false;
}

static void tell_meal(const struct state *shark, struct scene *scene)
{
    scene_tell(
        scene,
        TEXT("The shark, of size {0}, swims {1} {1:second/seconds} to the nearest smaller fish, at {2}, and eats it.",
             "크기 {0}인 상어가 {1}초 동안 헤엄쳐 {2}에 있는 가장 가까운 먹이를 먹습니다."),
        shark->meal.size, shark->meal.distance, shark->run.cell);
    if (shark->meal.tied > 1)
        scene_tell(scene,
                   tied_in_its_row(shark)
                       ? TEXT("There are {0} fish that near; of the topmost, the leftmost wins.",
                              "같은 거리에 {0}마리가 있어서 가장 위쪽, 그중 가장 왼쪽 물고기를 고릅니다.")
                       : TEXT("There are {0} fish that near; the topmost wins.",
                              "같은 거리에 {0}마리가 있어서 가장 위쪽 물고기를 고릅니다."),
                   shark->meal.tied);
    if (shark->size > shark->meal.size)
        scene_tell(
            scene,
            TEXT("That makes {0} meals, so it grows to {1}.", "{0}마리를 채웠으므로 크기가 {1}{1:이/가} 됩니다."),
            shark->meal.size, shark->size);
}

void shark_view(const struct state *shark, struct scene *scene)
{
    const struct run *run = &shark->run;
    struct table sea = layer(shark, BOARD);
    struct board *board = scene_add_grid(scene, TEXT("The sea", "바다"), sea.rows, sea.cols, 0, run->cell);
    board->has_notes = true;
    draw_sea(shark, board);
    board_mark(board, run->step ? shark->meal.from : run->cell, MARK_TOKEN);
    if (run->step) {
        draw_path(shark, board);
        tell_meal(shark, scene);
    } else {
        scene_tell(
            scene,
            TEXT("The shark starts at {0} with size {1}. It hunts until it can reach no smaller fish.",
                 "상어는 {0}에서 크기 {1}{1:으로/로} 시작해, 닿을 수 있는 작은 물고기가 없을 때까지 사냥합니다."),
            run->cell, shark->size);
    }
    scene_add_fact(
        scene,
        run->step && shark->size > shark->meal.size
            ? TEXT("Size {2} -> {0} ({1} more {1:meal/meals} to grow)", "크기 {2} -> {0} ({1}마리 더 먹으면 성장)")
            : TEXT("Size {0} ({1} more {1:meal/meals} to grow)", "크기 {0} ({1}마리 더 먹으면 성장)"),
        shark->size, meals_to_grow(shark) - shark->meals, shark->meal.size);

    scene_add_key(scene, (struct tile){.role = ROLE_PLAIN, .marks = MARK_TOKEN},
                  TEXT("shark sets out", "상어의 출발 칸"));
    scene_add_key(scene, (struct tile){.role = ROLE_GOOD, .value = "n"}, TEXT("edible", "먹을 수 있음"));
    scene_add_key(scene, (struct tile){.role = ROLE_EVEN, .value = "n"}, TEXT("crossable", "지나갈 수만 있음"));
    scene_add_key(scene, (struct tile){.role = ROLE_BAD, .value = "n"}, TEXT("blocking", "길을 막음"));
    scene_add_key(scene, (struct tile){.role = ROLE_PLAIN, .note = "d"}, TEXT("distance", "거리"));
    scene_add_key(scene, (struct tile){.role = ROLE_PLAIN, .marks = MARK_TRAIL}, TEXT("path", "경로"));
    scene_add_key(scene, (struct tile){.role = ROLE_PLAIN, .marks = MARK_FOCUS}, TEXT("eaten", "먹은 물고기"));
    scene_add_key(scene, (struct tile){.role = ROLE_PLAIN, .marks = MARK_RIVAL},
                  TEXT("tied, not chosen", "거리가 같은 후보"));
}
