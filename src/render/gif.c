/* All frames share one palette, and each after the first stores only the pixels that changed. */
#include "render/formats.h"

#include "base/memory.h"
#include "render/picture.h"
#include "render/raster.h"

#include <gif_lib.h>
#include <stdlib.h>

enum { PALETTE_SIZE = 256, UNCHANGED = PALETTE_SIZE - 1, REMEMBERED = 1 << 12, LAST_FRAME_HOLD = 3 };

struct animation {
    GifFileType *file;
    struct raster raster;
    GifColorType palette[PALETTE_SIZE];
    int colour_count;
    uint32_t remembered[REMEMBERED]; /* a colour in the top 24 bits, and its index + 1 below */
    GifPixelType *shown, *line;
};

static void add_blend(struct animation *animation, uint32_t front, uint32_t back, uint32_t share, uint32_t whole)
{
    GifByteType bytes[3];
    for (int i = 0; i < 3; i++)
        bytes[i] = (GifByteType)(((front >> 8 * i & 255) * share + (back >> 8 * i & 255) * (whole - share)) / whole);
    animation->palette[animation->colour_count++] =
        (GifColorType){.Red = bytes[2], .Green = bytes[1], .Blue = bytes[0]};
}

/* Every ink, and the blends that smoothed edges of text and lines make on it. */
static void make_palette(struct animation *animation)
{
    static const struct {
        enum ink ink;
        uint32_t parts;
    } fronts[] = {{INK_TEXT, 5}, {INK_SOFT, 3}, {INK_PAPER, 3}, {INK_ACCENT, 4}, {INK_FOCUS, 3}};
    for (enum ink back = 0; back < INK_COUNT; back++) {
        add_blend(animation, 0, colour_of(back).light, 0, 1);
        for (size_t i = 0; i < COUNT_OF(fronts); i++)
            for (uint32_t share = 1; share < fronts[i].parts && fronts[i].ink != back; share++)
                add_blend(animation, colour_of(fronts[i].ink).light, colour_of(back).light, share, fronts[i].parts);
    }
}

static GifPixelType nearest_index(struct animation *animation, const uint8_t *pixel)
{
    uint32_t colour = (uint32_t)pixel[0] << 16 | (uint32_t)pixel[1] << 8 | pixel[2];
    uint32_t *memo = &animation->remembered[colour * 2654435761U >> 20];
    if (*memo >> 8 != colour || (*memo & 255) == 0) {
        int least = INT32_MAX;
        for (int i = 0; i < animation->colour_count; i++) {
            GifColorType entry = animation->palette[i];
            int red = entry.Red - pixel[0], green = entry.Green - pixel[1], blue = entry.Blue - pixel[2];
            int distance = 2 * red * red + 4 * green * green + 3 * blue * blue;
            if (distance < least) {
                least = distance;
                *memo = colour << 8 | (uint32_t)(i + 1);
            }
        }
    }
    return (GifPixelType)((*memo & 255) - 1);
}

static bool put_frame(struct animation *animation, int centiseconds)
{
    const struct raster *raster = &animation->raster;
    GraphicsControlBlock control = {
        .DisposalMode = DISPOSE_DO_NOT, .DelayTime = centiseconds, .TransparentColor = UNCHANGED};
    GifByteType extension[4];
    int length = (int)EGifGCBToExtension(&control, extension);
    bool written = EGifPutExtension(animation->file, GRAPHICS_EXT_FUNC_CODE, length, extension) &&
                   EGifPutImageDesc(animation->file, 0, 0, raster->width, raster->height, false, NULL);
    for (size_t row = 0, at = 0; written && row < (size_t)raster->height; row++) {
        for (int col = 0; col < raster->width; col++, at++) {
            GifPixelType index = nearest_index(animation, raster->pixels + 3 * at);
            animation->line[col] = index == animation->shown[at] ? UNCHANGED : index;
            animation->shown[at] = index;
        }
        written = EGifPutLine(animation->file, animation->line, raster->width);
    }
    return written;
}

static bool put_header(struct animation *animation)
{
    static const char application[] = "NETSCAPE2.0", for_ever[] = {1, 0, 0};
    ColorMapObject colours = {.ColorCount = PALETTE_SIZE, .BitsPerPixel = 8, .Colors = animation->palette};
    GifFileType *file = animation->file;
    EGifSetGifVersion(file, true);
    return EGifPutScreenDesc(file, animation->raster.width, animation->raster.height, 8, 0, &colours) &&
           EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(file, sizeof application - 1, application) &&
           EGifPutExtensionBlock(file, sizeof for_ever, for_ever) && EGifPutExtensionTrailer(file);
}

static int append_bytes(GifFileType *file, const GifByteType *bytes, int length)
{
    buffer_append(file->UserData, bytes, (size_t)length);
    return length;
}

/* The second pass finds the height that the captions need at the common width. */
static bool find_common_extent(const struct font *font, const struct reel *reel, struct extent *common,
                               struct error *error)
{
    bool whole = true;
    for (int pass = 0; pass < 2; pass++) {
        common->height = 0;
        for (uint64_t step = reel->first; whole && step <= reel->last; step++) {
            struct scene scene;
            reel->scene_at(reel->context, step, &scene);
            whole = scene_check(&scene, error);
            struct extent extent = whole ? picture_extent(font, &scene, common->width) : *common;
            *common = (struct extent){extent.width, GREATER(common->height, extent.height)};
            scene_free(&scene);
        }
    }
    return whole;
}

static bool put_frames(struct animation *animation, const struct reel *reel, float width, int centiseconds)
{
    bool written = put_header(animation);
    for (uint64_t step = reel->first; written && step <= reel->last; step++) {
        struct scene scene;
        reel->scene_at(reel->context, step, &scene);
        raster_draw(&animation->raster, &scene, width);
        written = !scene.failed && put_frame(animation, centiseconds * (step == reel->last ? LAST_FRAME_HOLD : 1));
        scene_free(&scene);
    }
    return written;
}

bool render_gif(const struct font *font, const struct reel *reel, int milliseconds_a_step, struct buffer *out,
                struct error *error)
{
    struct animation animation = {0};
    struct extent extent = {0};
    int status;
    if (!find_common_extent(font, reel, &extent, error) ||
        !raster_open(&animation.raster, font, extent, extent.width > 900 ? 1 : 1.5F, error))
        return false;
    size_t pixels = (size_t)animation.raster.width * animation.raster.height;
    animation.shown = allocate(pixels + (size_t)animation.raster.width, 1);
    animation.file = EGifOpen(out, append_bytes, &status);
    bool written = animation.shown && animation.file;
    if (written) {
        animation.line = animation.shown + pixels;
        memset(animation.shown, UNCHANGED, pixels);
        make_palette(&animation);
        written = put_frames(&animation, reel, extent.width, GREATER(milliseconds_a_step / 10, 2));
    }
    written = animation.file && EGifCloseFile(animation.file, &status) && written;
    free(animation.shown);
    free(animation.raster.pixels);
    return written || out_of_memory(error);
}
