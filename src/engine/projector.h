/* A film, and how it is to be shown. */
#pragma once

#include "engine/film.h"

enum { DEFAULT_WINDOW = 21, DEFAULT_DELAY = 900 };

struct projector {
    struct film film;
    gridstep_language language;
    struct viewport viewport;
    const char *scope; /* what a file leaves out; may be NULL */
    int milliseconds_a_step;
};

/* Takes a projector, in the form that a reel asks for. */
void project(void *context, uint64_t step, struct scene *scene);

/* Lowers the window for a grid of long numbers, so that a picture stays readable at the width of a blog. */
void narrow_for_long_numbers(struct projector *projector);
