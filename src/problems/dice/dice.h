#pragma once

#include "problem/problem.h"

enum { DICE_N, DICE_M, DICE_K };

/* The four sides are numbered by their heading. */
enum { TOP = HEADING_COUNT, BOTTOM, FACE_COUNT };

struct die {
    uint8_t faces[FACE_COUNT];
};

struct dice_rules {
    struct die first_die;
    uint8_t rolls[HEADING_COUNT][FACE_COUNT]; /* where each face comes from */
    int compared_face;
    int turn_when_greater; /* in quarters, clockwise */
    int turn_when_equal;
    int spin_with_turn;  /* quarters that the die spins for each quarter turned */
    int bounce_tip;      /* quarters between the reversed heading and the way that the die tips */
    int neighbour_count; /* of a cell in a region: sides first, then corners */
    bool regions_bend, regions_score_again;
    uint32_t size_when_revisited; /* if they do not */
};

struct dice_run {
    struct run run;
    const struct dice_rules *rules;
    struct die die, die_before;
    enum heading heading, rolled; /* after the latest turn, and before it */
    bool bounced;
    uint32_t region_size, region_count;
    uint32_t *regions, *sizes, *queue; /* a cell's region is 0 until the die first lands on it */
};

static inline struct die tipped(const struct dice_rules *rules, struct die die, enum heading heading)
{
    struct die after;
    for (int face = 0; face < FACE_COUNT; face++)
        after.faces[face] = die.faces[rules->rolls[heading][face]];
    return after;
}

/* Positive when the face is the greater. */
static inline int compare_face(int face, uint32_t number)
{
    return (face > (int)number) - (face < (int)number);
}

bool dice_solve(struct input *input, struct writer *answer);
void dice_view(const struct run *run, struct scene *scene);

extern const struct format dice_format;
extern const struct dice_rules dice_true_rules;
extern const struct stepper dice_stepper;
extern const struct shape dice_shapes[];
extern const struct mistake dice_mistakes[];
extern const struct probe dice_probes[];
