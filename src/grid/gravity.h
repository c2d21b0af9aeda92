#pragma once

#include "base/table.h"

/* Slides every value towards a heading, in order, until it meets the edge or another. Those equal to `fixed` stay where
 * they are; where nothing is fixed, give a value that the grid does not hold. */
void let_fall(struct table grid, enum heading heading, int32_t empty, int32_t fixed);
