/* Draws one board, or one tile as a legend shows it. */
#pragma once

#include "render/canvas.h"

enum { SAMPLE_SIZE = 30 };

struct extent board_extent(const struct board *board);
void draw_board(struct canvas *canvas, const struct board *board, struct point origin);
void draw_sample(struct canvas *canvas, struct tile sample, struct point origin);
