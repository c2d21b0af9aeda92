#include "render/formats.h"

#include "base/memory.h"
#include "render/picture.h"
#include "render/raster.h"

#include <png.h>
#include <stdlib.h>

bool render_png(const struct font *font, const struct scene *scene, struct buffer *out, struct error *error)
{
    if (!scene_check(scene, error))
        return false;
    struct extent extent = picture_extent(font, scene, 0);
    struct raster raster;
    if (!raster_open(&raster, font, extent, 2, error)) /* sharp on a phone's screen */
        return false;
    raster_draw(&raster, scene, extent.width);
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)raster.width,
                       .height = (png_uint_32)raster.height,
                       .format = PNG_FORMAT_RGB};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    char *bytes = allocate(size, 1);
    bool encoded = bytes && png_image_write_to_memory(&image, bytes, &size, 0, raster.pixels, 0, NULL);
    if (encoded)
        buffer_append(out, bytes, size);
    free(bytes);
    free(raster.pixels);
    return encoded || out_of_memory(error);
}
