/* Wrong programs as altered rules, run in process. */
#pragma once

#include "problem/problem.h"

/* What a program does on one input, as far as models can be told apart by it. */
struct behaviour {
    enum { ANSWERS, RUNS_FOR_EVER, BREAKS_DOWN } kind;
    uint64_t answer_hash;
};

/* One or two mistakes. All zeros is the true rules. */
struct model {
    struct model_part {
        const struct mistake *mistake;
        int member;
    } parts[2];
};

struct model_list {
    const gridstep_problem *problem;
    struct model *models; /* release with free */
    size_t count, capacity;
};

/* The layout of the words does not count. */
struct behaviour answering(const char *output, size_t length);

static inline bool same_behaviour(struct behaviour a, struct behaviour b)
{
    return a.kind == b.kind && a.answer_hash == b.answer_hash;
}

/* Returns false if there is no such model. */
bool rules_of(const gridstep_problem *problem, const struct model *model, struct any_rules *rules);
bool predict(const gridstep_problem *problem, const struct model *model, const struct puzzle *puzzle,
             struct behaviour *behaviour, struct error *error);

/* The first step at which a run under these rules differs from the true one in its trace or its picture. */
bool first_parting(const gridstep_problem *problem, const struct puzzle *puzzle, const void *rules, uint64_t *step,
                   struct error *error);

/* Each replaces what the list held. */
bool list_single_models(struct model_list *list, struct error *error);
bool list_paired_models(struct model_list *list, struct error *error);
bool keep_models_that_predict(struct model_list *list, const struct puzzle *puzzle, struct behaviour behaviour,
                              struct error *error);
