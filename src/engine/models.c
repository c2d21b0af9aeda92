#include "engine/models.h"

#include "base/hash.h"
#include "base/memory.h"
#include "engine/walk.h"

#include <stdlib.h>
#include <string.h>

enum { COMPARED_SIDE = 9 };

struct behaviour answering(const char *output, size_t length)
{
    uint64_t hash = HASH_START;
    bool in_word = false;
    for (size_t i = 0; i < length; i++) {
        bool is_space = output[i] == ' ' || (output[i] >= '\t' && output[i] <= '\r');
        if (!is_space)
            hash = hash_byte(in_word ? hash : hash_byte(hash, ' '), output[i]);
        in_word = !is_space;
    }
    return (struct behaviour){ANSWERS, hash};
}

bool rules_of(const gridstep_problem *problem, const struct model *model, struct any_rules *rules)
{
    memcpy(rules, problem->stepper->true_rules, problem->stepper->rules_size);
    for (size_t i = 0; i < COUNT_OF(model->parts); i++)
        if (model->parts[i].mistake && !model->parts[i].mistake->alter(rules, model->parts[i].member))
            return false;
    return true;
}

bool predict(const gridstep_problem *problem, const struct model *model, const struct puzzle *puzzle,
             struct behaviour *behaviour, struct error *error)
{
    struct any_rules rules;
    struct buffer answer = {0};
    rules_of(problem, model, &rules);
    struct run *run = run_start(problem, puzzle, &rules, error);
    if (!run)
        return false;
    *behaviour = (struct behaviour){.kind = RUNS_FOR_EVER};
    if (run_advance_to(problem, run, UINT64_MAX) == FINISHED) {
        run_answer(problem, run, &answer);
        *behaviour = answering(answer.data, answer.length);
    }
    bool failed = answer.failed;
    buffer_free(&answer);
    free(run);
    return !failed || out_of_memory(error);
}

/* All that can be seen of the next step: its trace line, and the grid around it. */
static void describe_next_step(const gridstep_problem *problem, struct run *run, struct buffer *line)
{
    struct scene scene = {.viewport = {.rows = COMPARED_SIDE, .cols = COMPARED_SIDE}};
    buffer_truncate(line, 0);
    if (run_step(problem, run) != STEPPED)
        return;
    trace_step(problem, run, line);
    problem->view(run, &scene);
    for (int i = 0; i < tile_count(scene.boards); i++)
        say(line, " {0}", scene.boards->tiles[i].value);
    line->failed |= scene.failed;
    scene_free(&scene);
}

bool first_parting(const gridstep_problem *problem, const struct puzzle *puzzle, const void *rules, uint64_t *step,
                   struct error *error)
{
    struct run *right = run_start(problem, puzzle, NULL, error), *wrong = run_start(problem, puzzle, rules, error);
    struct buffer lines[2] = {0};
    for (*step = 0;
         right && wrong && (*step == 0 || (lines[0].length && strcmp(lines[0].data, buffer_text(&lines[1])) == 0));
         ++*step) {
        describe_next_step(problem, right, &lines[0]);
        describe_next_step(problem, wrong, &lines[1]);
    }
    if (lines[0].failed || lines[1].failed)
        out_of_memory(error);
    buffer_free(&lines[0]);
    buffer_free(&lines[1]);
    free(right);
    free(wrong);
    return !has_failed(error);
}

static bool add_model(struct model_list *list, struct model model, struct error *error)
{
    struct any_rules rules;
    if (!rules_of(list->problem, &model, &rules))
        return true;
    if (list->count == list->capacity) {
        struct model *models = reallocate(list->models, (2 * list->capacity + 64) * sizeof *models);
        if (!models)
            return out_of_memory(error);
        list->models = models;
        list->capacity = 2 * list->capacity + 64;
    }
    list->models[list->count++] = model;
    return true;
}

/* Adds every mistake from `first` on, each beside `other`. */
static bool add_models(struct model_list *list, const struct mistake *first, struct model_part other,
                       struct error *error)
{
    for (const struct mistake *mistake = first; mistake->id; mistake++)
        for (int member = 0; member < GREATER(mistake->members, 1); member++) {
            struct model_part part = {mistake, member};
            if (!add_model(list, other.mistake ? (struct model){{other, part}} : (struct model){{part}}, error))
                return false;
        }
    return true;
}

bool list_single_models(struct model_list *list, struct error *error)
{
    list->count = 0;
    return add_models(list, list->problem->mistakes, (struct model_part){0}, error);
}

bool list_paired_models(struct model_list *list, struct error *error)
{
    list->count = 0;
    for (const struct mistake *mistake = list->problem->mistakes; mistake->id; mistake++)
        for (int member = 0; member < GREATER(mistake->members, 1); member++)
            if (!add_models(list, mistake + 1, (struct model_part){mistake, member}, error))
                return false;
    return true;
}

bool keep_models_that_predict(struct model_list *list, const struct puzzle *puzzle, struct behaviour behaviour,
                              struct error *error)
{
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        struct behaviour predicted;
        if (!predict(list->problem, &list->models[i], puzzle, &predicted, error))
            return false;
        if (same_behaviour(predicted, behaviour))
            list->models[kept++] = list->models[i];
    }
    list->count = kept;
    return true;
}
