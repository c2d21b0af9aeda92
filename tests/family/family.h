/* The inputs of the family's problems that gridstep does not solve yet. They show that a schema can describe each. */
#pragma once

#include "problem/problem.h"

struct relative {
    const char *name;
    struct schema schema;
    void (*mend)(struct puzzle *plan); /* makes the special guarantees hold */
};

/* Each ends with an entry that has no name. */
extern const struct relative grids[], grids_with_lists[], lists[], specials[];

/* All of them in turn; NULL past the last. */
const struct relative *relative_at(size_t index);
const struct relative *relative_named(const char *name);

/* Just enough of a problem to be read, generated and shrunk. */
gridstep_problem problem_of(const struct relative *relative);
