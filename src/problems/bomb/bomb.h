#pragma once

#include "problem/problem.h"

enum { BOMB_N, BOMB_M };

/* One term of the sum that gives a count. A depth is a height without its sign. Depths are read 0 or 1 cells up and
 * left of the square's corner, counts 0 or 1 blast sizes up and left of its centre. */
struct term {
    enum { DEPTH, COUNT } reads;
    int up, left, sign;
};

enum { TERM_COUNT = 7 };

struct bomb_rules {
    struct term terms[TERM_COUNT];
    int (*blast_size)(int given);
    int (*printed_offset)(int blast_size); /* from the square's corner to where its count is printed */
    int (*read_offset)(int blast_size);    /* from the square's corner to where its depths are read */
    int64_t (*printed)(int64_t count);
};

struct bomb_run {
    struct run run;
    const struct bomb_rules *rules;
    int blast, centres; /* M, and how many centres fit along a side */
    struct cell corner; /* of the square in hand */
    int64_t counts[];   /* by corner */
};

/* Where a term is read: a cell of the heights, or the corner of an earlier square. */
struct cell bomb_term_cell(const struct bomb_run *bomb, struct term term);
int64_t bomb_term_value(const struct bomb_run *bomb, struct term term);

bool bomb_solve(struct input *input, struct writer *answer);
void bomb_view(const struct run *run, struct scene *scene);
void bomb_to_plan(struct puzzle *puzzle);
void bomb_from_plan(struct puzzle *plan);

extern const struct format bomb_format;
extern const struct stepper bomb_stepper;
extern const struct shape bomb_shapes[];
extern const struct mistake bomb_mistakes[];
extern const struct probe bomb_probes[];
