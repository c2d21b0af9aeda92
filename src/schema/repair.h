#pragma once

#include "base/random.h"
#include "schema/puzzle.h"

/* Whether each grid, at the size that the scalars give it, has a cell for everything that it must hold. */
bool grids_have_room(const struct puzzle *puzzle);

/* Changes as little as it can to make the tables keep their ranges and their guarantees, all but the special ones. With
 * `random` it picks the cells to change by chance, and otherwise takes the first.
 * Fails with GRIDSTEP_BAD_ARGUMENT where the scalars leave no room for that. */
bool repair(struct puzzle *puzzle, struct random *random, struct error *error);
