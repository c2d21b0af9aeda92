/* Lays a whole scene out as one picture: heading, boards, legend and caption. */
#pragma once

#include "render/canvas.h"

/* The picture is at least `least_width` wide, so that the frames of an animation can share one width. */
struct extent picture_extent(const struct font *font, const struct scene *scene, float least_width);
void draw_picture(struct canvas *canvas, const struct scene *scene, float width);
