#include "cli/command.h"

#include "render/prose.h"

#include <string.h>

enum { LEAST_NAME_WIDTH = 8 };

static bool run(struct invocation *call)
{
    int name_width = LEAST_NAME_WIDTH, number_width = 0;
    for (const gridstep_problem *const *problem = problem_registry; *problem; problem++) {
        name_width = GREATER(name_width, (int)strlen((*problem)->name));
        number_width = GREATER(number_width, digits_in((*problem)->number));
    }
    for (const gridstep_problem *const *problem = problem_registry; *problem; problem++) {
        add_padded(&call->out, (*problem)->name, name_width + 1 + number_width - digits_in((*problem)->number));
        say(&call->out, "{0}  {1}\n", (*problem)->number, (*problem)->lesson->summary);
    }
    return true;
}

const struct command list_command = {
    .name = "list",
    .operands = "",
    .summary = {"list the problems", "문제 목록을 보여 줍니다"},
    .details = {"Lists the problems, a line each: name, number and what it asks.",
                "문제의 이름, 번호, 내용을 한 줄에 하나씩 보여 줍니다."},
    .examples = "list\nlist --lang ko\n",
    .run = run,
};
