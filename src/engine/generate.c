#include "engine/generate.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_UNASKED_SIDE = 12 };

size_t own_shape_count(const gridstep_problem *problem)
{
    size_t count = 0;
    while (problem->shapes[count].name)
        count++;
    return count;
}

const char *shape_name(const gridstep_problem *problem, size_t index)
{
    size_t own = own_shape_count(problem);
    return index < own        ? problem->shapes[index].name
           : index == own     ? SMALLEST_SHAPE
           : index == own + 1 ? LARGEST_SHAPE
                              : NULL;
}

static int64_t draw_field(struct draft *draft, const struct header_field *field, int64_t most)
{
    int64_t value = random_between(&draft->random, field->range[JUDGE_LIMITS].least,
                                   GREATER(most, field->range[JUDGE_LIMITS].least));
    return value - (field->odd && value % 2 == 0);
}

static void draw_header(struct draft *draft)
{
    const struct format *format = draft->puzzle.format;
    int64_t *header = draft->puzzle.header;
    header[0] = draft->side;
    for (int i = 1; i < format->field_count; i++) {
        const struct header_field *field = &format->fields[i];
        bool is_a_side = field->fits_grid || i == format->cols_field;
        header[i] = draw_field(draft, field, is_a_side ? draft->side : field->range[JUDGE_LIMITS].most);
    }
    if (format->cols_field && random_chance(&draft->random, 50)) {
        header[0] = header[format->cols_field];
        header[format->cols_field] = draft->side;
    }
}

static void go_to_limit(struct puzzle *puzzle, bool largest)
{
    for (int i = 0; i < puzzle->format->field_count; i++) {
        const struct header_field *field = &puzzle->format->fields[i];
        if (!largest || !field->fits_grid)
            puzzle->header[i] = largest ? field->range[JUDGE_LIMITS].most : field->range[JUDGE_LIMITS].least;
    }
}

/* Reads "M=5,K=100" into `values`, leaving the others as they are. */
static bool read_settings(const struct format *format, const char *settings, int64_t *values, struct error *error)
{
    while (settings && *settings) {
        size_t length = strcspn(settings, "=");
        int index = 0;
        while (index < format->field_count && (strlen(format->fields[index].name) != length ||
                                               strncmp(format->fields[index].name, settings, length) != 0))
            index++;
        char *end = NULL;
        errno = 0;
        if (index < format->field_count && settings[length] && settings[length + 1] >= '0' &&
            settings[length + 1] <= '9')
            values[index] = strtoll(settings + length + 1, &end, 10);
        if (!end || errno || (*end && *end != ','))
            return fail(error, GRIDSTEP_BAD_ARGUMENT,
                        TEXT("'{0}' does not set a number of the header, as {1}=5 would",
                             "'{0}': 첫 줄의 값은 {1}=5처럼 정해 주세요"),
                        settings, format->fields[format->field_count - 1].name);
        settings = end + (*end == ',');
    }
    return true;
}

static bool check_header(const struct puzzle *puzzle, int field_count, struct error *error)
{
    for (int i = 0; i < field_count; i++)
        if (!check_header_field(puzzle, i, WIDE_LIMITS, error)) {
            error->detail.code = GRIDSTEP_BAD_ARGUMENT;
            return false;
        }
    return true;
}

static bool choose_side(struct draft *draft, const gridstep_recipe *recipe, struct error *error)
{
    const struct format *format = draft->puzzle.format;
    int64_t asked[HEADER_MOST] = {0}, least = 0;
    if (!read_settings(format, recipe->header, asked, error))
        return false;
    for (int i = 1; i < format->field_count; i++)
        least = format->fields[i].fits_grid ? LESSER(asked[i], format->fields[0].range[WIDE_LIMITS].most) : least;
    int64_t drawn =
        draw_field(draft, &format->fields[0], LESSER(format->fields[0].range[JUDGE_LIMITS].most, LARGEST_UNASKED_SIDE));
    draft->puzzle.header[0] = asked[0] ? asked[0] : recipe->side ? recipe->side : GREATER(drawn, least);
    draft->side = (int)LESSER(draft->puzzle.header[0], INT32_MAX);
    return check_header(&draft->puzzle, 1, error);
}

bool generate_puzzle(const gridstep_problem *problem, const gridstep_recipe *recipe, struct puzzle *puzzle,
                     struct error *error)
{
    const char *name = recipe->shape ? recipe->shape : problem->shapes->name;
    bool largest = strcmp(name, LARGEST_SHAPE) == 0, at_limit = largest || strcmp(name, SMALLEST_SHAPE) == 0;
    const struct shape *shape = problem->shapes;
    while (!at_limit && shape->name && strcmp(shape->name, name) != 0)
        shape++;
    if (!shape->name)
        return fail(error, GRIDSTEP_BAD_ARGUMENT, TEXT("{0} has no shape '{1}'", "{0}에는 '{1}' 모양이 없습니다"),
                    problem->name, name);

    struct draft draft = {.puzzle.format = problem->format, .random = {recipe->seed}};
    if (!choose_side(&draft, recipe, error))
        return false;
    if (at_limit && !recipe->side) {
        go_to_limit(&draft.puzzle, largest);
        draft.side = (int)draft.puzzle.header[0];
    }
    draw_header(&draft);
    if (shape->measure)
        shape->measure(&draft);
    if (at_limit && !recipe->side)
        go_to_limit(&draft.puzzle, largest);
    if (!read_settings(problem->format, recipe->header, draft.puzzle.header, error) ||
        !check_header(&draft.puzzle, problem->format->field_count, error) || !puzzle_allocate(&draft.puzzle, error))
        return false;
    shape->fill(&draft);
    if (problem->from_plan)
        problem->from_plan(&draft.puzzle);
    *puzzle = draft.puzzle;
    return true;
}
