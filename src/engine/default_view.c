#include "engine/default_view.h"

#include "problem/facts.h"

static void draw_layer(const struct stepper *stepper, const struct run *run, int index, struct scene *scene)
{
    const struct layer *declared = &stepper->layers[index];
    struct table shape = layer_shape(stepper, run, index);
    struct board *board = scene_add_grid(scene, TEXT(declared->name, declared->name), shape.rows, shape.cols,
                                         declared->margin, run->cell);
    for (int i = 0; i < tile_count(board); i++) {
        struct cell cell = cell_of_tile(board, i);
        board->tiles[i].role = on_grid(shape, cell) ? ROLE_PLAIN : ROLE_OUTSIDE;
        set_value(&board->tiles[i], "{0}", layer_value(stepper, run, index, cell));
    }
    if (run->step > 0)
        board_mark(board, run->cell, MARK_FOCUS);
}

static void add_counter(const struct run *run, const struct counter *counter, struct buffer *line)
{
    say(line, line->length ? " | {0}:" : "{0}:", counter->name);
    for (int i = 0; i < counter_length(counter); i++) {
        int64_t value = counter_value(run, counter, i);
        if (counter->kind == HEADING_COUNTER)
            say(line, " {0}", heading_name((enum heading)value));
        else if (counter->kind == FLAG_COUNTER)
            say(line, " {0}", value ? TEXT("yes", "예") : TEXT("no", "아니요"));
        else
            say(line, i ? ", {0}" : " {0}", value);
    }
}

void default_view(const struct stepper *stepper, const struct run *run, struct scene *scene)
{
    struct buffer line = {.language = scene->language};
    for (int i = 0; i < layer_count(stepper); i++)
        if (!stepper->layers[i].is_scratch)
            draw_layer(stepper, run, i, scene);
    for (const struct counter *counter = stepper->counters; counter->name && run->step > 0; counter++)
        add_counter(run, counter, &line);
    if (line.length > 0)
        scene_add_fact(scene, "{0}", line.data);
    scene->failed |= line.failed;
    buffer_free(&line);
    scene_add_key(scene, (struct tile){.role = ROLE_PLAIN, .marks = MARK_FOCUS},
                  TEXT("this step's cell", "이번 단계의 칸"));
    scene_tell(scene,
               run->step ? TEXT("This step is at {0}.", "이번 단계의 칸은 {0}입니다.")
                         : TEXT("This is how the run starts.", "시작 상태입니다."),
               run->cell);
}
