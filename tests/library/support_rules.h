/* For the twins that follow the rules word for word, and for comparing the library with them. */
#pragma once

#include "support.h"

struct place {
    int row, col;
};

/* In clockwise order. */
enum heading { EAST, SOUTH, WEST, NORTH };

struct place moved(struct place from, int heading);
bool inside(const struct numbers *board, struct place place);
int64_t *at(const struct numbers *board, struct place place);
int64_t sum_of(const struct numbers *board);

/* Steps from `start` to each cell through cells of low..high, or -1 where there is no way. */
struct numbers distances(const struct numbers *board, struct place start, int64_t low, int64_t high);

void expect_number(const char *name, const struct bytes *input, int64_t number);
gridstep_run *opened(const char *name, const struct bytes *input);
void expect_step(gridstep_run *run, struct place place, int64_t total);
void expect_end(gridstep_run *run);
