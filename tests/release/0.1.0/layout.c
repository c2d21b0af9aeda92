/* Prints what a compiled caller relies on. A struct that starts with its size may grow, so its size is left out. */
#include <gridstep.h>

#include <stdio.h>

#define VALUE(name) printf(#name " = %d\n", (int)(name))
#define FIELD(type, name) printf(#type "." #name ": %zu bytes at %zu\n", sizeof((type){0}.name), offsetof(type, name))

int main(void)
{
    VALUE(GRIDSTEP_OK);
    VALUE(GRIDSTEP_BAD_INPUT);
    VALUE(GRIDSTEP_BAD_ARGUMENT);
    VALUE(GRIDSTEP_IO_ERROR);
    VALUE(GRIDSTEP_NO_MEMORY);
    VALUE(GRIDSTEP_ENGLISH);
    VALUE(GRIDSTEP_KOREAN);

    VALUE(sizeof(gridstep_error));
    FIELD(gridstep_error, code);
    FIELD(gridstep_error, line);
    FIELD(gridstep_error, column);
    FIELD(gridstep_error, message);

    FIELD(gridstep_options, size);
    FIELD(gridstep_options, language);
    FIELD(gridstep_options, note);
    FIELD(gridstep_options, note_context);

    VALUE(sizeof(gridstep_source));
    FIELD(gridstep_source, data);
    FIELD(gridstep_source, length);
    FIELD(gridstep_source, read);
    FIELD(gridstep_source, context);

    VALUE(sizeof(gridstep_sink));
    FIELD(gridstep_sink, data);
    FIELD(gridstep_sink, length);
    FIELD(gridstep_sink, write);
    FIELD(gridstep_sink, context);

    FIELD(gridstep_recipe, size);
    FIELD(gridstep_recipe, seed);
    FIELD(gridstep_recipe, side);
    FIELD(gridstep_recipe, shape);
    FIELD(gridstep_recipe, header);

    VALUE(sizeof(gridstep_step));
    FIELD(gridstep_step, number);
    FIELD(gridstep_step, row);
    FIELD(gridstep_step, col);
    FIELD(gridstep_step, total);
    FIELD(gridstep_step, total_high);
    return 0;
}
