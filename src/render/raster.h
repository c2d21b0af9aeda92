/* A canvas of pixels. FreeType fills every shape, as it does the glyphs. */
#pragma once

#include "render/canvas.h"

struct raster {
    struct canvas canvas;
    float scale;
    int width, height;
    uint8_t *pixels; /* red, green and blue, row by row */
    uint32_t colour; /* being painted */
};

/* Release the pixels with free. */
bool raster_open(struct raster *raster, const struct font *font, struct extent extent, float scale,
                 struct error *error);
void raster_draw(struct raster *raster, const struct scene *scene, float width);
