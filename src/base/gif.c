#include "base/gif.h"

#include <gif_lib.h>

struct OrtGif {
    GifFileType *file;
    GByteArray *bytes;
    OrtPalette palette;
    OrtColourCache indices;
    gboolean has_holes;
    int fps;
    int n_frames;
};

static int append_bytes(GifFileType *file, const GifByteType *bytes, int count)
{
    g_byte_array_append(file->UserData, bytes, count);
    return count;
}

/* Holes have the index 0. */
static OrtColour find_index(gconstpointer data, OrtColour colour)
{
    const OrtGif *gif = data;

    if (gif->has_holes && (colour & 0xff) == 0)
        return 0;
    return ort_palette_find_index(&gif->palette, colour) + gif->has_holes;
}

OrtGif *ort_gif_new(int width, int height, int fps, const OrtPalette *palette, gboolean has_holes)
{
    OrtGif *gif = g_new0(OrtGif, 1);
    GifColorType colours[ORT_MOST_PALETTE] = {0};

    gif->bytes = g_byte_array_new();
    gif->file = EGifOpen(gif->bytes, append_bytes, NULL);
    gif->palette = *palette;
    gif->has_holes = has_holes;
    gif->fps = fps;
    for (int i = 0; i < palette->count; i++)
        colours[i + has_holes] = (GifColorType){
            palette->colours[i] >> 24, palette->colours[i] >> 16, palette->colours[i] >> 8};
    EGifSetGifVersion(gif->file, true);
    EGifPutScreenDesc(gif->file, width, height, 8, 0,
                      &(ColorMapObject){ORT_MOST_PALETTE, 8, false, colours});
    /* It loops for ever. */
    EGifPutExtensionLeader(gif->file, APPLICATION_EXT_FUNC_CODE);
    EGifPutExtensionBlock(gif->file, 11, "NETSCAPE2.0");
    EGifPutExtensionBlock(gif->file, 3, (guint8[]){1, 0, 0});
    EGifPutExtensionTrailer(gif->file);
    return gif;
}

void ort_gif_add(OrtGif *gif, OrtImage *image)
{
    g_autofree GifPixelType *row = g_new(GifPixelType, image->width);
    /* In hundredths of a second. */
    int delay = 100 * (gif->n_frames + 1) / gif->fps - 100 * gif->n_frames / gif->fps;
    GifByteType control[4];

    gif->n_frames++;
    ort_image_recolour(image, &gif->indices, find_index, gif);
    EGifGCBToExtension(&(GraphicsControlBlock){gif->has_holes ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT,
                                               false, delay,
                                               gif->has_holes ? 0 : NO_TRANSPARENT_COLOR},
                       control);
    EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE, sizeof control, control);
    EGifPutImageDesc(gif->file, 0, 0, image->width, image->height, false, NULL);
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++)
            row[x] = image->pixels[y * image->width + x];
        EGifPutLine(gif->file, row, image->width);
    }
}

GBytes *ort_gif_finish(OrtGif *gif)
{
    EGifCloseFile(g_steal_pointer(&gif->file), NULL);
    return g_byte_array_free_to_bytes(g_steal_pointer(&gif->bytes));
}

void ort_gif_free(OrtGif *gif)
{
    if (gif->file)
        g_bytes_unref(ort_gif_finish(gif));
    g_free(gif);
}
