#include "family.h"

const struct relative *relative_at(size_t index)
{
    const struct relative *const kinds[] = {grids, grids_with_lists, lists, specials};
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++)
        for (const struct relative *relative = kinds[kind]; relative->name; relative++)
            if (index-- == 0)
                return relative;
    return NULL;
}

const struct relative *relative_named(const char *name)
{
    size_t index = 0;
    while (strcmp(relative_at(index)->name, name) != 0)
        index++;
    return relative_at(index);
}

static bool only_read(struct input *input, struct writer *answer)
{
    (void)answer;
    return read_to_end(input);
}

gridstep_problem problem_of(const struct relative *relative)
{
    static const struct shape shapes[] = {{"random", .fill = draw_tables}, {0}};
    return (gridstep_problem){.name = relative->name,
                              .schema = &relative->schema,
                              .cost = value_count,
                              .solve = only_read,
                              .shapes = shapes,
                              .from_plan = relative->mend};
}
