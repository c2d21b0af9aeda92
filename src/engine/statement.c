#include "engine/statement.h"

#include "engine/reading.h"

#include <string.h>

static void add_range(struct buffer *out, const struct range range[2], bool with_wide_limits)
{
    struct range judge = range[JUDGE_LIMITS], wide = range[WIDE_LIMITS];
    say(out, TEXT("from {0,} to {1,}", "{0,} 이상 {1,} 이하"), judge.least, judge.most);
    if (with_wide_limits && (wide.least != judge.least || wide.most != judge.most))
        say(out, TEXT(" (`solve` takes {0,} to {1,})", " (`solve`는 {0,} 이상 {1,} 이하)"), wide.least, wide.most);
}

void add_limits(const gridstep_problem *problem, bool with_wide_limits, struct buffer *out)
{
    const struct format *format = problem->format;
    for (const struct header_field *field = format->fields; field < format->fields + format->field_count; field++) {
        say(out, "- {0}: ", field->name);
        if (field->fits_grid)
            say(out, TEXT("from {0} to {1}", "{0} 이상 {1} 이하"), field->range[JUDGE_LIMITS].least,
                format->fields[0].name);
        else
            add_range(out, field->range, with_wide_limits);
        if (field->odd)
            say(out, TEXT(", odd", ", 홀수"));

        buffer_add_char(out, '\n');
    }
    say(out, TEXT("- Each cell's {0}: ", "- 각 칸의 {0}: "), format->cell_name);
    add_range(out, format->cell_range, with_wide_limits);
    say(out, format->special_cell ? TEXT(", or {0}\n", " 또는 {0}\n") : TEXT("\n", "\n"), format->special_cell);
    if (format->other_limits.english)
        say(out, "- {0}\n", format->other_limits);
    say(out, TEXT("- The judge allows {0} s and {1,} MB.\n", "- 시간 제한 {0}초, 메모리 제한 {1,} MB\n"),
        problem->seconds, problem->megabytes);
}

bool solve_example(const gridstep_problem *problem, struct puzzle *puzzle, struct buffer *answer, struct error *error)
{
    gridstep_source source = {problem->example, .length = strlen(problem->example)};
    gridstep_sink sink = buffer_sink(answer);
    return read_input((struct reading_request){problem, JUDGE_LIMITS, &source, .answer = &sink, .kept = puzzle}, error);
}
