#include "engine/film.h"

#include "base/memory.h"
#include "engine/default_view.h"
#include "engine/walk.h"

#include <stdlib.h>
#include <string.h>

enum { CHECKPOINT_BYTES = 64 << 20, FIRST_INTERVAL = 4096 };

static void thin_out_checkpoints(struct film *film)
{
    for (int i = 1; i < film->checkpoint_count; i++)
        if (i % 2)
            free(film->checkpoints[i]);
        else
            film->checkpoints[i / 2] = film->checkpoints[i];
    film->checkpoint_count = (film->checkpoint_count + 1) / 2;
    film->interval *= 2;
}

static bool add_checkpoint(struct film *film, struct error *error)
{
    void *copy = allocate(film->run->size, 1);
    if (!copy)
        return out_of_memory(error);
    film->checkpoints[film->checkpoint_count++] = memcpy(copy, film->run, film->run->size);
    if (film->checkpoint_count == clamp(CHECKPOINT_BYTES / (int64_t)film->run->size, 3, FILM_CHECKPOINTS))
        thin_out_checkpoints(film);
    return true;
}

bool film_open(struct film *film, const gridstep_problem *problem, const struct puzzle *puzzle,
               const struct model *model, struct error *error)
{
    *film = (struct film){.problem = problem};
    film->interval = problem->stepper->leap ? UINT64_MAX : FIRST_INTERVAL; /* a run that leaps needs only its start */
    film->run = run_start(problem, puzzle, model, error);
    do {
        if (!film->run || !add_checkpoint(film, error))
            return false;
    } while (run_advance_to(problem, film->run, film->interval * (uint64_t)film->checkpoint_count) == STEPPED);
    film->length = film->run->step;
    /* Finding that no step is left may have disturbed what the last step shows. */
    memcpy(film->run, film->checkpoints[0], film->run->size);
    return true;
}

void film_close(struct film *film)
{
    while (film->checkpoint_count > 0)
        free(film->checkpoints[--film->checkpoint_count]);
    free(film->run);
}

static void wind_to(struct film *film, uint64_t step)
{
    uint64_t nearest = LESSER(step / film->interval, (uint64_t)film->checkpoint_count - 1);
    if (step < film->run->step || nearest * film->interval > film->run->step)
        memcpy(film->run, film->checkpoints[nearest], film->run->size);
    run_advance_to(film->problem, film->run, step);
}

static void tell_ending(const struct film *film, struct scene *scene)
{
    struct text ending = film->problem->lesson->ending;
    struct buffer answer = {0};
    if (film->problem->stepper->answer_form == ONE_NUMBER) {
        run_answer(film->problem, film->run, &answer);
        buffer_truncate(&answer, strcspn(buffer_text(&answer), "\n"));
    }
    if (!ending.english)
        ending = answer.length ? TEXT("The run is over: the answer is {0}.", "실행이 끝났습니다. 답은 {0}입니다.")
                               : TEXT("The run is over.", "실행이 끝났습니다.");
    scene_tell(scene, ending, buffer_text(&answer));
    scene->failed |= answer.failed;
    buffer_free(&answer);
}

void film_scene(struct film *film, uint64_t step, struct scene *scene)
{
    const struct lesson *lesson = film->problem->lesson;
    wind_to(film, step);
    if (film->problem->view)
        film->problem->view(state_of(film->run), scene);
    else
        default_view(film->problem->stepper, film->run, scene);
    write_into(scene->title, scene->language, film->name ? "{0}: {1}" : "{0}", lesson->title,
               film->name ? film->name : "");
    write_into(scene->progress, scene->language, TEXT("Step {0,} of {1,}", "{0,} / {1,}단계"), step, film->length);
    write_into(scene->total, scene->language, "{0}: {1,}", lesson->total_name, film->run->total);
    if (step == film->length)
        tell_ending(film, scene);
}
