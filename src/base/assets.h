/* Files that the build embeds in the program, so that it needs nothing beside it. The library has none. */
#pragma once

#include <stddef.h>
#include <string.h>

struct asset {
    const char *name;
    const char *data, *end; /* with a NUL at the end */
};

/* Made by cmake/embed.cmake; the last has no name. */
extern const struct asset assets[];

static inline const struct asset *find_asset(const char *name)
{
    for (const struct asset *asset = assets; asset->name; asset++)
        if (strcmp(asset->name, name) == 0)
            return asset;
    return NULL;
}

static inline size_t asset_size(const struct asset *asset)
{
    return (size_t)(asset->end - asset->data);
}
