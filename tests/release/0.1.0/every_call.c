/* Calls what caller.c does not, on every problem that the library lists. Each line starts with the problem's name. */
#include <gridstep.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const gridstep_options KOREAN = {.size = sizeof KOREAN, .language = GRIDSTEP_KOREAN};

static void print_on_one_line(const char *name, const char *label, const char *text)
{
    printf("%s %s: ", name, label);
    for (; *text; text++)
        putchar(*text == '\n' ? '/' : *text);
    putchar('\n');
}

static void describe(const char *name, const gridstep_problem *problem)
{
    char number[16];
    snprintf(number, sizeof number, "%" PRIu32, gridstep_problem_number(problem));
    printf("%s is found by %s: %d\n", name, number, gridstep_problem_find(number) == problem);
    print_on_one_line(name, "in English", gridstep_problem_summary(problem, GRIDSTEP_ENGLISH));
    print_on_one_line(name, "in Korean", gridstep_problem_summary(problem, GRIDSTEP_KOREAN));
    print_on_one_line(name, "example", gridstep_problem_example(problem));
    for (size_t i = 0; gridstep_problem_shape(problem, i); i++)
        print_on_one_line(name, "shape", gridstep_problem_shape(problem, i));
}

static void follow(const char *name, const gridstep_problem *problem, const gridstep_source *input)
{
    gridstep_run *run = NULL;
    if (gridstep_run_open(problem, input, &run, &KOREAN, NULL) != GRIDSTEP_OK)
        return;
    print_on_one_line(name, "start", gridstep_run_json(run));
    gridstep_step last = {0};
    for (gridstep_step step; gridstep_run_next(run, &step);)
        last = step;
    printf("%s step %" PRIu64 ": (%" PRId32 ", %" PRId32 "), total %" PRIu64 " and %" PRIu64 "\n", name, last.number,
           last.row, last.col, last.total, last.total_high);
    print_on_one_line(name, "end", gridstep_run_json(run));
    gridstep_run_close(run);
}

static void generate_and_use(const char *name, const gridstep_problem *problem)
{
    gridstep_recipe recipe = {.size = sizeof recipe, .seed = 4, .side = 3};
    gridstep_sink made = {0};
    if (gridstep_generate(problem, &recipe, &made, NULL, NULL) != GRIDSTEP_OK)
        return;
    print_on_one_line(name, "generated", made.data);
    gridstep_source whole = {.data = made.data, .length = made.length}, cut = {.data = made.data, .length = 1};
    printf("%s whole: %d\n", name, (int)gridstep_validate(problem, &whole, NULL, NULL));
    gridstep_error error;
    gridstep_validate(problem, &cut, &KOREAN, &error);
    printf("%s cut: %d at %" PRIu64 ":%" PRIu64 ", %s\n", name, (int)error.code, error.line, error.column,
           error.message);
    follow(name, problem, &whole);
    gridstep_free(made.data);
}

int main(void)
{
    const char *previous = "";
    int out_of_order = 0;
    for (size_t i = 0; gridstep_problem_at(i); i++) {
        const char *name = gridstep_problem_name(gridstep_problem_at(i));
        out_of_order += strcmp(previous, name) >= 0;
        previous = name;
        describe(name, gridstep_problem_find(name));
        generate_and_use(name, gridstep_problem_at(i));
    }
    printf("out of order: %d; has a version: %d\n", out_of_order, strchr(gridstep_version(), '.') != NULL);
    return 0;
}
