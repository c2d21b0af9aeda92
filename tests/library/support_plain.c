#include "support_plain.h"

#include <string.h>

FILE *plain_input, *plain_output;

static const struct {
    const char *name;
    int (*run)(void);
} PROGRAMS[] = {{"bomb", plain_bomb}, {"dice", plain_dice}, {"shark", plain_shark}, {"tornado", plain_tornado}};

static struct bytes output_of(int (*run)(void), const struct bytes *input)
{
    struct bytes output = {0};
    plain_input = fmemopen(input->data, input->length, "r");
    plain_output = open_memstream(&output.data, &output.length);
    assert_non_null(plain_input);
    assert_non_null(plain_output);
    assert_int_equal(run(), 0);
    assert_int_equal(fclose(plain_input), 0);
    assert_int_equal(fclose(plain_output), 0);
    return output;
}

bool plain_answer(const gridstep_problem *problem, const struct bytes *input, struct bytes *answer)
{
    for (size_t i = 0; i < COUNT_OF(PROGRAMS); i++) {
        if (strcmp(PROGRAMS[i].name, gridstep_problem_name(problem)) == 0) {
            *answer = output_of(PROGRAMS[i].run, input);
            return true;
        }
    }
    return false;
}
