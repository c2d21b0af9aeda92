/* Prints the map of bombs. */
#pragma once

#include "base/helper.h"
#include "numbers/writer.h"
#include "problems/bomb/archive.h"

/* Puts a margin of zeros all round. `helper` may be NULL; `spare_row` is room for it to work in. */
void write_bombs(struct writer *answer, const struct archive *bombs, int margin, struct helper *helper,
                 uint32_t *spare_row);
