/* A registry that meets the program's limits: a shark whose picture is spoilt at step 1, and many more with long names
 * and no lessons. */
#include "problem/problem.h"

enum { COPIES = 60 };

extern const gridstep_problem shark_problem;

static gridstep_problem copies[COPIES];
static char names[COPIES][64];

#define FIVE(first)                                                                                                    \
    copies + (first), copies + (first) + 1, copies + (first) + 2, copies + (first) + 3, copies + (first) + 4
#define TWENTY(first) FIVE(first), FIVE((first) + 5), FIVE((first) + 10), FIVE((first) + 15)

const gridstep_problem *const problem_registry[COPIES + 1] = {TWENTY(0), TWENTY(20), TWENTY(40)};

static void spoilt_view(const struct state *shark, struct scene *scene)
{
    shark_problem.view(shark, scene);
    if (run_of(shark)->step == 1)
        set_note(scene->boards->tiles, "a note that is far too long for a tile");
}

__attribute__((constructor)) static void fill_registry(void)
{
    for (int i = 0; i < COPIES; i++) {
        write_into(names[i], GRIDSTEP_ENGLISH, "copy{0}-with-a-name-of-more-than-32-letters", i);
        copies[i] = shark_problem;
        copies[i].name = i ? names[i] : "shark";
        copies[i].number = (uint32_t)(i * i + 1);
    }
    copies[0].view = spoilt_view;
}
