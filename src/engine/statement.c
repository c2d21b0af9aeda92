#include "engine/statement.h"

#include "engine/reading.h"

#include <stdio.h>
#include <string.h>

struct spelling time_limit_of(const gridstep_problem *problem)
{
    struct spelling seconds;
    snprintf(seconds.text, sizeof seconds.text, "%g", problem->seconds);
    return seconds;
}

void add_limits(const gridstep_problem *problem, bool with_wide_limits, struct buffer *out)
{
    describe_schema(problem->schema, with_wide_limits, out);
    say(out, TEXT("- The judge allows {0} s and {1,} MB.\n", "- 시간 제한 {0}초, 메모리 제한 {1,} MB\n"),
        time_limit_of(problem).text, problem->megabytes);
}

bool solve_example(const gridstep_problem *problem, struct puzzle *puzzle, struct buffer *answer, struct error *error)
{
    gridstep_source source = {problem->example, .length = strlen(problem->example)};
    gridstep_sink sink = buffer_sink(answer);
    return read_input((struct reading_request){problem, JUDGE_LIMITS, &source, .answer = &sink, .kept = puzzle}, error);
}
