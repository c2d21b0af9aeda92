#pragma once

#include "engine/projector.h"

/* The player on a terminal, over steps first..last. Returns false if there is no keyboard. A step that cannot be
 * drawn ends it, and sets the error. */
bool play(struct projector *projector, uint64_t first, uint64_t last, uint64_t opening, struct error *error);
