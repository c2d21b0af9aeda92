/* The public functions that list and describe problems. */
#include "engine/generate.h"

#include <string.h>

const char *gridstep_version(void)
{
    return GRIDSTEP_VERSION;
}

const gridstep_problem *gridstep_problem_at(size_t index)
{
    for (size_t i = 0; problem_registry[i]; i++)
        if (i == index)
            return problem_registry[i];
    return NULL;
}

const gridstep_problem *gridstep_problem_find(const char *name)
{
    for (const gridstep_problem *const *problem = problem_registry; name && *problem; problem++) {
        char number[16];
        write_into(number, GRIDSTEP_ENGLISH, "{0}", (*problem)->number);
        if (strcmp(name, (*problem)->name) == 0 || strcmp(name, number) == 0)
            return *problem;
    }
    return NULL;
}

const char *gridstep_problem_name(const gridstep_problem *problem)
{
    return problem ? problem->name : NULL;
}

uint32_t gridstep_problem_number(const gridstep_problem *problem)
{
    return problem ? problem->number : 0;
}

const char *gridstep_problem_summary(const gridstep_problem *problem, gridstep_language language)
{
    return problem ? text_in(problem->lesson->summary, language) : NULL;
}

const char *gridstep_problem_example(const gridstep_problem *problem)
{
    return problem ? problem->example : NULL;
}

const char *gridstep_problem_shape(const gridstep_problem *problem, size_t index)
{
    return problem ? shape_name(problem, index) : NULL;
}
