/* A sprite in a scene file. */
#include "base/files.h"
#include "kinds/sprite/sprite.h"

static char *read_path(OrtValue value, const char *fallback)
{
    const char *name = ort_read_string(value, fallback);
    return g_str_equal(name, ORT_OWN_MODEL) ? g_strdup(name)
                                            : ort_asset_resolve(value.reader->path, name);
}

static void read_clips(OrtValue clips, OrtSprite *sprite)
{
    sprite->chose_clips = ort_read_length(clips, 0, 2 * ORT_MOST_CLIPS) > 0;
    for (int i = 0, count = ort_read_length(clips, 0, 2 * ORT_MOST_CLIPS); i < count; i++) {
        OrtValue value = ort_element(&clips, i);
        OrtClip clip = ort_clip_new(ort_read_string(ort_required(&value, "name"), ""));
        if (ort_sprite_find_clip(sprite, clip.name) >= 0)
            ort_read_expected(ort_member(&value, "name"), _("unlike the other clips’ names"));
        ort_options_read(&value, ORT_OPTION_OF_CLIP, &clip);
        clip.extra = ort_read_rest(&value);
        g_array_append_val(sprite->clips, clip);
    }
}

static void read_textures(OrtValue textures, OrtSprite *sprite)
{
    g_autoptr(GError) error = NULL;

    for (int i = 0, count = ort_read_length(textures, 0, 64); i < count; i++) {
        OrtValue value = ort_element(&textures, i);
        g_autofree char *path = read_path(ort_required(&value, "path"), "");
        OrtRetexture texture = {g_intern_string(ort_read_string(ort_member(&value, "mesh"), "")),
                                g_intern_string(path)};
        texture.extra = ort_read_rest(&value);
        g_array_append_val(sprite->textures, texture);
    }
    if (!ort_sprite_load_textures(sprite, &error))
        g_ptr_array_add(textures.reader->warnings, g_strdup(error->message));
}

static void read_source(const OrtValue *block, OrtSprite *sprite)
{
    OrtValue name = ort_member(block, "source");
    OrtValue animations = ort_member(block, "animations");
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) error = NULL;

    g_ptr_array_add(paths, read_path(name, ORT_OWN_MODEL));
    for (int i = 0, count = ort_read_length(animations, 0, 256); i < count; i++)
        g_ptr_array_add(paths, read_path(ort_element(&animations, i), ""));
    OrtSpriteSource *source =
        ort_read_ok(*block) ? ort_sprite_source_load(g_steal_pointer(&paths), &error) : NULL;
    if (error)
        ort_read_refuse(name, "%s", error->message);
    if (source)
        ort_sprite_set_source(sprite, source, !sprite->chose_clips);
}

static void read_bake(OrtValue bake, OrtValue palette, OrtSprite *sprite)
{
    OrtValue size = ort_member(&bake, "size");
    OrtValue colours = ort_member(&palette, "colours");

    ort_options_read(&bake, ORT_OPTION_OF_BAKE, &sprite->bake);
    if (ort_read_length(size, 2, 2) == 2) {
        sprite->bake.width =
            ort_read_int(ort_element(&size, 0), 64, ORT_LEAST_FRAME_SIDE, ORT_MOST_FRAME_SIDE);
        sprite->bake.height =
            ort_read_int(ort_element(&size, 1), 90, ORT_LEAST_FRAME_SIDE, ORT_MOST_FRAME_SIDE);
    }
    sprite->bake_extra = ort_read_rest(&bake);
    ort_options_read(&palette, ORT_OPTION_OF_PALETTE, &sprite->bake);
    for (int i = 0, count = ort_read_length(colours, 1, ORT_MOST_PALETTE); i < count; i++) {
        sprite->palette.count = count;
        sprite->palette.colours[i] = ort_read_colour(ort_element(&colours, i), ORT_BLACK);
    }
    sprite->palette_extra = ort_read_rest(&palette);
}

gpointer ort_sprite_read(const OrtValue *block)
{
    OrtSprite *sprite = ort_sprite_new();
    OrtSpriteSettings *settings = &sprite->settings;
    OrtValue hidden = ort_member(block, "hidden");

    read_clips(ort_member(block, "clips"), sprite);
    sprite->idle = g_intern_string(ort_read_string(ort_member(block, "idle"), NULL));
    for (int i = 0, count = ort_read_length(hidden, 0, ORT_MOST_BONES); i < count; i++)
        g_ptr_array_add(sprite->hidden,
                        (gpointer)g_intern_string(ort_read_string(ort_element(&hidden, i), "")));
    ort_options_read(block, ORT_OPTION_OF_SPRITE, &sprite->bake);
    read_bake(ort_member(block, "bake"), ort_member(block, "palette"), sprite);
    read_textures(ort_member(block, "textures"), sprite);
    read_source(block, sprite);

    settings->clip =
        MAX(ort_sprite_find_clip(sprite, ort_read_string(ort_member(block, "clip"), "")), 0);
    settings->playing = ort_read_boolean(ort_member(block, "playing"), FALSE);
    settings->time = ort_read_number(ort_member(block, "time"), 0, 0, 1e6);
    for (OrtSpritePickSort sort = ORT_SPRITE_PICK_PART; sort <= ORT_SPRITE_PICK_BONE; sort++) {
        OrtValue value =
            ort_member(block, sort == ORT_SPRITE_PICK_PART ? "selected_mesh" : "selected_bone");
        if (value.node)
            settings->selected = ort_pick(sort, ort_read_int(value, 1, 1, ORT_MOST_BONES) - 1);
    }
    return sprite;
}

static void write_path(OrtWriter *writer, const char *key, const char *path)
{
    g_autofree char *name =
        ort_path_relative(g_str_equal(path, ORT_OWN_MODEL) ? NULL : writer->folder, path);
    ort_write_string(writer, key, name);
}

static void write_lists(OrtWriter *writer, const OrtSprite *sprite)
{
    ort_write_array(writer, "animations");
    for (guint i = 1; i < sprite->source->paths->len; i++)
        write_path(writer, NULL, g_ptr_array_index(sprite->source->paths, i));
    ort_write_end_array(writer);
    ort_write_array(writer, "hidden");
    for (guint i = 0; i < sprite->hidden->len; i++)
        ort_write_string(writer, NULL, g_ptr_array_index(sprite->hidden, i));
    ort_write_end_array(writer);
    ort_write_array(writer, "textures");
    for (guint i = 0; i < sprite->textures->len; i++) {
        const OrtRetexture *texture = &g_array_index(sprite->textures, OrtRetexture, i);
        ort_write_object(writer, NULL);
        ort_write_string(writer, "mesh", texture->part);
        write_path(writer, "path", texture->path);
        ort_write_end_object(writer, texture->extra);
    }
    ort_write_end_array(writer);
    ort_write_array(writer, "clips");
    for (int i = 0; i < (int)sprite->clips->len && sprite->chose_clips; i++) {
        ort_write_object(writer, NULL);
        ort_write_string(writer, "name", ort_sprite_clip(sprite, i)->name);
        ort_options_write(writer, ORT_OPTION_OF_CLIP, ort_sprite_clip(sprite, i));
        ort_write_end_object(writer, ort_sprite_clip(sprite, i)->extra);
    }
    ort_write_end_array(writer);
}

void ort_sprite_write(const OrtScene *scene, OrtWriter *writer)
{
    const OrtSprite *sprite = scene->content;
    const OrtSpriteSettings *settings = &sprite->settings;

    write_path(writer, "source", g_ptr_array_index(sprite->source->paths, 0));
    ort_options_write(writer, ORT_OPTION_OF_SPRITE, &sprite->bake);
    write_lists(writer, sprite);
    ort_write_string(writer, "idle", sprite->idle);
    ort_write_object(writer, "bake");
    ort_write_numbers(writer, "size", (double[]){sprite->bake.width, sprite->bake.height}, 2);
    ort_options_write(writer, ORT_OPTION_OF_BAKE, &sprite->bake);
    ort_write_end_object(writer, sprite->bake_extra);
    ort_write_object(writer, "palette");
    ort_options_write(writer, ORT_OPTION_OF_PALETTE, &sprite->bake);
    ort_write_array(writer, "colours");
    for (int i = 0; i < sprite->palette.count; i++)
        ort_write_colour(writer, NULL, sprite->palette.colours[i]);
    ort_write_end_array(writer);
    ort_write_end_object(writer, sprite->palette_extra);

    ort_write_string(writer, "clip", ort_sprite_present_clip(sprite)->name);
    ort_write_boolean(writer, "playing", settings->playing);
    ort_write_number(writer, "time", settings->time);
    if (settings->selected)
        ort_write_int(writer,
                      ort_pick_sort(settings->selected) == ORT_SPRITE_PICK_PART ? "selected_mesh"
                                                                                : "selected_bone",
                      ort_picked(settings->selected, ort_pick_sort(settings->selected)) + 1);
}
