/* The JSON Lines of a trace; docs/trace.md describes them. */
#include "engine/walk.h"

#include "base/fields.h"

enum { TRACE_VERSION = 1 };

static int64_t input_at(const struct run *run, struct cell cell)
{
    int64_t magnitude = *cell_of(run->puzzle, cell);
    return has_negative_cells(run->puzzle->format) ? -magnitude : magnitude;
}

static void field_grid(struct buffer *json, const char *name, const struct run *run,
                       int64_t (*value_at)(const struct run *, struct cell))
{
    say(json, ",\"{0}\":[", name);
    for (struct cell cell = {0}; cell.row < run->puzzle->rows; cell.row++) {
        buffer_add(json, cell.row ? ",[" : "[");
        for (cell.col = 0; cell.col < run->puzzle->cols; cell.col++) {
            next_item(json);
            buffer_add_number(json, value_at(run, cell));
        }
        buffer_add(json, "]");
    }
    buffer_add(json, "]");
}

void trace_start(const gridstep_problem *problem, const struct run *run, struct buffer *json)
{
    say(json, "{\"type\":\"start\",\"version\":{0}", TRACE_VERSION);
    field_word(json, "problem", problem->name);
    for (int i = 0; i < problem->format->field_count; i++)
        field_total(json, problem->format->fields[i].name, total_of((uint64_t)run->puzzle->header[i]));
    field_grid(json, "grid", run, input_at);
    buffer_add(json, "}");
}

void trace_step(const gridstep_problem *problem, const struct run *run, struct buffer *json)
{
    say(json, "{\"step\":{0},\"row\":{1},\"col\":{2}", run->step, run->cell.row, run->cell.col);
    field_total(json, "total", run->total);
    problem->stepper->describe(run, json);
    buffer_add(json, "}");
}

void trace_end(const gridstep_problem *problem, const struct run *run, struct buffer *json)
{
    buffer_add(json, "{\"type\":\"end\"");
    field_total(json, "steps", total_of(run->step));
    field_total(json, "total", run->total);
    if (problem->stepper->answer_at)
        field_grid(json, "answer", run, problem->stepper->answer_at);
    else
        field_total(json, "answer", run->total);
    buffer_add(json, "}");
}
