#include "export/film.h"

#include "base/gif.h"
#include "base/image-file.h"
#include "base/palette.h"

#define TURN_SECONDS 6
/* A GIF's one palette is chosen from so many of its frames. */
#define SAMPLES 8
/* A motion that needs more than this times the present radius is framed anew. */
#define MOST_GROWTH 1.2F
/* A fraction of the motion; `seek` takes those below 1. */
#define LAST_MOMENT 0.999

typedef struct {
    const OrtFilmOptions *options;
    OrtScene *scene;
    OrtOffscreen *offscreen;
    /* Of the scene's own motion; 0 on a turntable. */
    double seconds;
    int count;
} Film;

static OrtImage *shoot(const Film *film, int index, GError **error)
{
    const OrtPictureOptions *picture = &film->options->picture;
    double fraction = (double)index / film->count;
    OrtFrame frame = ort_picture_frame(film->scene, picture);

    frame.bare = TRUE;
    if (g_cancellable_set_error_if_cancelled(film->options->cancellable, error))
        return NULL;
    film->scene->view.cameras[frame.camera].theta -= film->seconds > 0 ? 0 : 360 * fraction;
    g_autoptr(OrtDrawList) list = film->seconds > 0
                                      ? ort_scene_draw_moment(film->scene, frame, fraction)
                                      : ort_scene_draw(film->scene, &frame);
    film->scene->view.cameras[frame.camera].theta += film->seconds > 0 ? 0 : 360 * fraction;
    g_autoptr(GdkPixbuf) pixbuf =
        ort_picture_draw_list(film->offscreen, film->scene, list, picture, error);
    return pixbuf ? ort_image_from_rows(gdk_pixbuf_read_pixels(pixbuf), picture->width,
                                        picture->height, 4, gdk_pixbuf_get_rowstride(pixbuf))
                  : NULL;
}

static void count_frame(const Film *film)
{
    if (film->options->progress)
        ort_progress_add(film->options->progress, 1.0 / film->count);
}

static char *name_frame(int index)
{
    return g_strdup_printf("frame-%04d.png", index + 1);
}

static gboolean write_frames(const Film *film, const char *folder, OrtOutput *output,
                             GError **error)
{
    for (int i = 0; i < film->count; i++) {
        g_autoptr(OrtImage) image = shoot(film, i, error);
        g_autofree char *name = name_frame(i);
        if (!image || !ort_output_add_in(output, folder, name, ort_image_encode_png(image), error))
            return FALSE;
        count_frame(film);
    }
    /* Those of a longer export would pass for the rest of this one. */
    for (int i = film->count;; i++) {
        g_autofree char *name = name_frame(i);
        g_autoptr(GFile) stale = g_file_new_build_filename(folder, name, NULL);
        if (!g_file_query_exists(stale, NULL))
            return TRUE;
        if (!ort_output_remove(output, stale, error))
            return FALSE;
    }
}

static gboolean choose_palette(const Film *film, OrtPalette *palette, GError **error)
{
    g_autoptr(GPtrArray) images = g_ptr_array_new_with_free_func((GDestroyNotify)ort_image_unref);

    for (int i = 0; i < SAMPLES; i++) {
        OrtImage *image = shoot(film, i * film->count / SAMPLES, error);
        if (!image)
            return FALSE;
        g_ptr_array_add(images, image);
    }
    g_autoptr(GArray) counts = ort_images_count_colours(images);
    *palette = ort_palette_from_counts(counts, ORT_MOST_PALETTE);
    return TRUE;
}

static gboolean write_gif(const Film *film, const char *path, OrtOutput *output, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    const OrtPictureOptions *picture = &film->options->picture;
    OrtPalette palette;

    if (!choose_palette(film, &palette, error))
        return FALSE;
    g_autoptr(OrtGif) gif =
        ort_gif_new(picture->width, picture->height, film->options->fps, &palette, FALSE);
    for (int i = 0; i < film->count; i++) {
        g_autoptr(OrtImage) image = shoot(film, i, error);
        if (!image)
            return FALSE;
        ort_gif_add(gif, image);
        count_frame(film);
    }
    return ort_output_add(output, file, ort_gif_finish(gif), error);
}

/* The camera stays as it is, unless something would leave the picture. */
static void frame_motion(Film *film)
{
    int index = film->options->picture.camera;
    OrtCamera *camera = &film->scene->view.cameras[index];
    OrtBox present = film->scene->kind->bounds(film->scene, index);
    OrtBox all = present;

    for (int end = 0; end < 2; end++) {
        g_autoptr(OrtScene) moment = ort_scene_copy(film->scene);
        moment->kind->seek(moment, LAST_MOMENT * end, NULL);
        OrtBox box = moment->kind->bounds(moment, index);
        ort_box_include(&all, box.low, 0);
        ort_box_include(&all, box.high, 0);
    }
    if (ort_box_radius(&all) > MOST_GROWTH * ort_box_radius(&present) &&
        !ort_camera_shows(camera, &all))
        ort_camera_frame(camera, &all);
}

int ort_film_export(const OrtScene *scene, const OrtFilmOptions *options, const char *path,
                    OrtOutput *output, GError **error)
{
    g_autoptr(OrtScene) copy = ort_scene_copy(scene);
    Film film = {.options = options,
                 .scene = copy,
                 .seconds = options->turntable ? 0 : ort_scene_get_duration(scene)};
    double seconds = film.seconds > 0 ? film.seconds : TURN_SECONDS;

    film.count =
        (int)CLAMP(round((options->seconds > 0 ? options->seconds : seconds) * options->fps), 1,
                   ORT_MOST_FILM_FRAMES);
    if (film.seconds > 0)
        frame_motion(&film);
    g_autoptr(OrtOffscreen) offscreen = ort_offscreen_new(ORT_GL_ANY, error);
    film.offscreen = offscreen;
    return offscreen && (options->gif ? write_gif : write_frames)(&film, path, output, error)
               ? film.count
               : 0;
}
