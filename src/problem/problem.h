/* The table that every problem fills in. docs/adding-a-problem.md walks through it. */
#pragma once

#include "base/random.h"
#include "numbers/writer.h"
#include "scene/scene.h"
#include "schema/input.h"
#include "schema/puzzle.h"

/* ---- Stepping ---- */

enum advance { STEPPED, FINISHED, NEVER_ENDS };

/* How every problem's run begins. A run is one flat block that owns nothing, so a copy of its bytes is a checkpoint. */
struct run {
    const struct puzzle *puzzle;
    uint64_t step;
    struct cell cell;
    struct total total;
};

enum { RULES_SIZE = 1024 };

/* Room for any problem's rules. */
struct any_rules {
    _Alignas(max_align_t) char bytes[RULES_SIZE];
};

/* Sets a stepper's first two members, and does not compile if the rules are too large. */
#define TRUE_RULES(rules)                                                                                              \
    .true_rules = &(rules), .rules_size = sizeof(char[sizeof(rules) <= RULES_SIZE ? (int)sizeof(rules) : -1])

struct stepper {
    const void *true_rules;
    size_t rules_size;
    size_t (*run_size)(const struct puzzle *puzzle);
    /* The run arrives zeroed but for its puzzle. The rules outlive it. */
    void (*start)(struct run *run, const void *rules);
    /* Sets the run's cell and total; the caller counts the step. */
    enum advance (*step)(struct run *run);
    /* Adds the problem's own trace fields for the latest step. */
    void (*describe)(const struct run *run, struct buffer *json);

    /* Optional: for a run too long to walk, a way to reach a later step at once. It needs `step_count_field`. */
    void (*leap)(struct run *run, uint64_t step);
    /* Optional: an answer that is a grid and not the total, and the step that works out one of its cells. */
    int64_t (*answer_at)(const struct run *run, struct cell cell);
    uint64_t (*step_of)(const struct puzzle *puzzle, struct cell cell);
    /* Optional: which header number says how many steps to take; 0 for none. */
    int step_count_field;
};

/* ---- Generating ---- */

struct draft {
    struct puzzle puzzle; /* arrives with every header number drawn at random, for a grid whose longer side is `side` */
    struct random random;
    int side;
};

struct shape {
    const char *name;
    struct text about;
    void (*measure)(struct draft *draft); /* optional: changes the header */
    void (*fill)(struct draft *draft);    /* fills the zeroed cells, as a plan */
    bool costly;                          /* at the largest size, worth the time that a run takes */
    bool likes_odd_side;                  /* its run at the largest size takes the largest odd one */
};

/* ---- Mistakes ---- */

struct mistake {
    const char *id;
    struct text what, fix;
    int members; /* of a family; 0 for a single mistake */
    /* Returns false for a member that does not exist. */
    bool (*alter)(void *rules, int member);
    /* Optional: says which member it is, in a sentence. */
    void (*name_member)(int member, struct buffer *text);
};

/* Defines the `alter` function of a mistake that replaces one rule. */
#define ALTERATION(name, rules_type, field, value)                                                                     \
    static bool name(void *rules, int member)                                                                          \
    {                                                                                                                  \
        ((struct rules_type *)rules)->field = value;                                                                   \
        return member == 0;                                                                                            \
    }

/* A tiny input that leans on one rule. Probes are ordered so that each may also lean on those before it. */
struct probe {
    const char *id;
    struct text rule;
    const char *input;
};

/* ---- The problem ---- */

/* The words that the library itself needs. The rest of a lesson is in the folder's lesson.en.md and lesson.ko.md. */
struct lesson {
    struct text title, summary, total_name;
    struct text ending; /* optional: why the run is over, with {0} for the total */
};

/* Each list ends with an entry whose first member is NULL. The first shape is "random". */
struct gridstep_problem {
    const char *name;
    uint32_t number;        /* the judge's, or any that no other problem has */
    int seconds, megabytes; /* the judge's limits for C */
    const struct format *format;
    const char *example;
    const struct lesson *lesson;

    /* Reads every cell and checks the problem's own rules. Then, unless `answer` is NULL, writes the answer. */
    bool (*solve)(struct input *input, struct writer *answer);
    const struct stepper *stepper;
    void (*view)(const struct run *run, struct scene *scene);

    const struct shape *shapes;
    /* Both optional. Inputs are generated and shrunk as plans, which any change leaves legal or easy to repair. */
    void (*to_plan)(struct puzzle *puzzle);
    void (*from_plan)(struct puzzle *plan);

    const struct mistake *mistakes;
    const struct probe *probes;
};

/* Made by the build from the folders here, in order of name, with NULL at the end. */
extern const gridstep_problem *const problem_registry[];
