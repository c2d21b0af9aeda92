#include "engine/projector.h"

#include <string.h>

void project(void *context, uint64_t step, struct scene *scene)
{
    struct projector *projector = context;
    *scene = (struct scene){.language = projector->language, .viewport = projector->viewport};
    film_scene(&projector->film, step, scene);
    if (projector->scope)
        write_into(scene->scope, scene->language, "{0}", projector->scope);
}

void narrow_for_long_numbers(struct projector *projector)
{
    struct scene scene;
    project(projector, 0, &scene);
    size_t longest = (size_t)scene.boards->least_width;
    for (int i = 0; i < tile_count(scene.boards); i++)
        longest = GREATER(longest, strlen(scene.boards->tiles[i].value));
    scene_free(&scene);
    projector->viewport.rows = projector->viewport.cols = longest <= 2 ? DEFAULT_WINDOW : longest <= 4 ? 13 : 9;
}
