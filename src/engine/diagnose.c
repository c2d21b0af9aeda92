#include "engine/diagnose.h"

#include "base/memory.h"

#include <stdlib.h>

enum {
    MOST_VALUES_KEPT = 64 << 20,
    TRIVIAL_COST = 30,
    FRESH_POOL = 400,
    FEW_MODELS = 40,    /* fewer are worth comparing with each other on every fresh input */
    LEAST_FAILURES = 5, /* a model must reproduce this many before a match is more than luck */
    LARGER_SIDE = 101,
};

void evidence_add(struct evidence *evidence, const struct puzzle *puzzle, struct behaviour behaviour, bool wrong)
{
    struct observation seen = {.behaviour = behaviour, .wrong = wrong}, *observations = NULL;
    evidence->values += value_count(puzzle);
    if (evidence->values <= MOST_VALUES_KEPT && puzzle_copy(&seen.puzzle, puzzle, &(struct error){0}))
        observations = reallocate(evidence->observations, (evidence->count / 256 + 1) * 256 * sizeof seen);
    if (observations) {
        evidence->observations = observations;
        observations[evidence->count++] = seen;
    } else {
        puzzle_free(&seen.puzzle);
        evidence->incomplete = true;
    }
}

void evidence_free(struct evidence *evidence)
{
    while (evidence->count > 0)
        puzzle_free(&evidence->observations[--evidence->count].puzzle);
    free(evidence->observations);
}

/* Failures rule out the most, and the latest are the smallest, so those go first; costly inputs go last. */
static bool keep_consistent(struct model_list *models, const struct evidence *evidence, size_t first,
                            struct error *error)
{
    for (int round = 0; round < 3; round++)
        for (size_t i = evidence->count; i-- > first && models->count > 0;) {
            const struct observation *seen = &evidence->observations[i];
            int its_round = models->problem->cost(&seen->puzzle) > TRIVIAL_COST ? 2 : !seen->wrong;
            if (its_round == round && !keep_models_that_predict(models, &seen->puzzle, seen->behaviour, error))
                return false;
        }
    return true;
}

struct inquiry {
    struct suspect suspect;
    struct model_list models;
    struct error *error;
    bool cut_short;
};

static bool is_open(const struct inquiry *inquiry)
{
    return inquiry->models.count > 0 && !inquiry->cut_short && !has_failed(inquiry->error);
}

static void put_to_test(struct inquiry *inquiry, const struct puzzle *puzzle)
{
    size_t first = inquiry->suspect.evidence->count;
    struct behaviour foreseen = {0};
    predict(inquiry->models.problem, &inquiry->models.models[0], puzzle, &foreseen, inquiry->error);
    inquiry->cut_short = !inquiry->suspect.observe(inquiry->suspect.context, puzzle, foreseen.kind != RUNS_FOR_EVER);
    keep_consistent(&inquiry->models, inquiry->suspect.evidence, first, inquiry->error);
}

enum promise { ALL_RIGHT, ALL_WRONG, SPLITS_MODELS };

static enum promise promise_of(const struct inquiry *inquiry, const struct puzzle *puzzle)
{
    const struct model_list *models = &inquiry->models;
    struct behaviour first = {0}, other = {0};
    predict(models->problem, &models->models[0], puzzle, &first, inquiry->error);
    for (size_t i = 1; i < models->count; i += 1 + models->count / FEW_MODELS)
        if (predict(models->problem, &models->models[i], puzzle, &other, inquiry->error) &&
            !same_behaviour(first, other))
            return SPLITS_MODELS;
    predict(models->problem, NULL, puzzle, &other, inquiry->error);
    return same_behaviour(first, other) ? ALL_RIGHT : ALL_WRONG;
}

/* Real runs go to every input that splits the models, and to a share, spread over all sizes, of those where they are
 * wrong and those where they are right. The fixed cases would expose a second mistake. */
static void confirm(struct inquiry *inquiry)
{
    const struct case_list *cases = inquiry->suspect.cases;
    struct random random = {~cases->seed};
    size_t spent[SPLITS_MODELS + 1] = {0}, shares[] = {[ALL_RIGHT] = 1, [ALL_WRONG] = 2};
    for (size_t i = 0; i < cases->fixed_count && is_open(inquiry); i++)
        if (is_cheap(cases->problem, &cases->fixed[i].puzzle))
            put_to_test(inquiry, &cases->fixed[i].puzzle);
    for (size_t i = 0; i <= FRESH_POOL && is_open(inquiry); i++) {
        struct test_case test;
        if (!(i < FRESH_POOL ? draw_ramped_case(cases->problem, &random, i, FRESH_POOL, &test, inquiry->error)
                             : draw_case(cases->problem, random_bits(&random), 0, LARGER_SIDE, &test, inquiry->error)))
            return;
        enum promise promise = promise_of(inquiry, &test.puzzle);
        if (promise == SPLITS_MODELS || i == FRESH_POOL ||
            spent[promise] * FRESH_POOL <= i * shares[promise] * (size_t)inquiry->suspect.confirmations) {
            spent[promise]++;
            put_to_test(inquiry, &test.puzzle);
        }
        puzzle_free(&test.puzzle);
    }
}

static bool same_family(struct model_part a, struct model_part b)
{
    return a.mistake == b.mistake && a.constant == b.constant;
}

/* Any number of faults make a program print the same thing every time. */
static bool depends_on_input(const struct evidence *evidence)
{
    for (size_t i = 1; i < evidence->count; i++)
        if (!same_behaviour(evidence->observations[i].behaviour, evidence->observations->behaviour))
            return true;
    return false;
}

static void conclude(const struct inquiry *inquiry, struct diagnosis *diagnosis)
{
    const struct evidence *evidence = inquiry->suspect.evidence;
    const struct model *models = inquiry->models.models;
    size_t failures = 0;
    for (size_t i = 0; i < evidence->count; i++)
        failures += evidence->observations[i].wrong;
    if (!is_open(inquiry) || evidence->incomplete || failures < LEAST_FAILURES || !depends_on_input(evidence))
        return;
    for (size_t i = 1; i < inquiry->models.count; i++)
        if (!same_family(models[i].parts[0], models->parts[0]) || !same_family(models[i].parts[1], models->parts[1]))
            return;
    *diagnosis = (struct diagnosis){*models, .only_member = inquiry->models.count == 1};
}

/* The likelier explanations come first, and one that fits rules out the rest. */
bool diagnose(struct suspect suspect, struct diagnosis *diagnosis, struct error *error)
{
    static bool (*const listers[])(struct model_list *, struct error *) = {list_single_models, list_near_misses,
                                                                           list_paired_models};
    struct inquiry inquiry = {suspect, {.problem = suspect.cases->problem}, .error = error};
    *diagnosis = (struct diagnosis){0};
    for (size_t i = 0; i < COUNT_OF(listers) && inquiry.models.count == 0 && !inquiry.cut_short; i++)
        if (!has_failed(error) && listers[i](&inquiry.models, error) &&
            keep_consistent(&inquiry.models, suspect.evidence, 0, error))
            confirm(&inquiry);
    conclude(&inquiry, diagnosis);
    free(inquiry.models.models);
    return !has_failed(error);
}

bool recheck_diagnosis(const gridstep_problem *problem, const struct evidence *evidence, size_t first,
                       struct diagnosis *diagnosis, struct error *error)
{
    struct model_list named = {problem, &diagnosis->model, .count = is_named(diagnosis)};
    bool checked = keep_consistent(&named, evidence, first, error);
    if (named.count == 0 || evidence->incomplete)
        *diagnosis = (struct diagnosis){0};
    return checked;
}

void add_mistake_ids(const struct diagnosis *diagnosis, struct buffer *out)
{
    for (int i = 0; i < MOST_SLIPS && is_slip(diagnosis->model.parts[i]); i++)
        say(out, i ? "+{0}" : "{0}", id_of(diagnosis->model.parts[i]));
}

void add_diagnosis_summary(const struct diagnosis *diagnosis, struct buffer *out)
{
    for (int i = 0; i < MOST_SLIPS && is_slip(diagnosis->model.parts[i]); i++) {
        say(out, i ? TEXT(" Also: ", " 또한 ") : TEXT("", ""));
        describe_slip(diagnosis->model.parts[i], diagnosis->only_member, out);
    }
}
