#include "schema/settings.h"

#include "schema/scalars.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool not_a_setting(const struct schema *schema, const char *text, struct error *error)
{
    if (scalar_count(schema) == 0)
        return fail(error, GRIDSTEP_BAD_ARGUMENT,
                    TEXT("'{0}': this problem has no header to set", "'{0}': 이 문제에는 정할 수 있는 값이 없습니다"),
                    text);
    return fail(
        error, GRIDSTEP_BAD_ARGUMENT,
        TEXT("'{0}' does not set a number of the header, as {1}=5 would", "'{0}': 첫 줄의 값은 {1}=5처럼 정해 주세요"),
        text, scalar_field(schema, scalar_count(schema) - 1)->name);
}

bool read_settings(const struct schema *schema, const char *text, struct settings *settings, struct error *error)
{
    *settings = (struct settings){0};
    while (text && *text) {
        size_t length = strcspn(text, "=");
        int scalar = find_scalar(schema, text, length);
        char *end = NULL;
        errno = 0;
        if (scalar >= 0 && text[length] && text[length + 1] >= '0' && text[length + 1] <= '9')
            settings->values[scalar] = strtoll(text + length + 1, &end, 10);
        if (!end || errno || (*end && *end != ','))
            return not_a_setting(schema, text, error);
        settings->set |= 1U << scalar;
        text = end + (*end == ',');
    }
    return true;
}

/* A setting that is out of its own range gets an error later, and must not overflow a formula before then. */
static bool overlay(struct puzzle *puzzle, const struct settings *settings)
{
    bool in_bounds = true;
    for (int i = 0; i < scalar_count(puzzle->schema); i++)
        if (is_set(settings, i)) {
            puzzle->scalars[i] = settings->values[i];
            in_bounds = in_bounds && in_range(outer_range(puzzle->schema, i, WIDE_LIMITS), settings->values[i]);
        }
    return in_bounds;
}

static bool has_room(const struct puzzle *puzzle, const struct settings *settings)
{
    for (int i = 0; i < scalar_count(puzzle->schema); i++)
        if (is_set(settings, i) && settings->values[i] > usable_range(puzzle, i, WIDE_LIMITS).most)
            return false;
    return true;
}

static void set_free_sides(struct puzzle *puzzle, const struct settings *settings, int64_t side)
{
    for (int which = 0, scalar; (scalar = side_scalar(puzzle->schema, which)) >= 0; which++)
        if (!is_set(settings, scalar))
            puzzle->scalars[scalar] = side;
}

int64_t side_with_room_for(const struct schema *schema, const struct settings *settings, int64_t side)
{
    const struct field *field = scalar_field(schema, side_scalar(schema, 0));
    struct puzzle puzzle = {.schema = schema};
    int64_t most = side_range(schema, WIDE_LIMITS).most;
    for (int i = 0; i < scalar_count(schema); i++)
        puzzle.scalars[i] = outer_range(schema, i, JUDGE_LIMITS).most;
    for (bool in_bounds = overlay(&puzzle, settings); in_bounds && side < most; side++) {
        set_free_sides(&puzzle, settings, side);
        if (rounded_down(field, side) == side && has_room(&puzzle, settings))
            break;
    }
    return side;
}

void apply_settings(struct puzzle *puzzle, const struct settings *settings, int side)
{
    if (!overlay(puzzle, settings))
        return;
    if (!has_room(puzzle, settings))
        set_free_sides(puzzle, settings, side);
    settle_scalars(puzzle, settings->set);
}
