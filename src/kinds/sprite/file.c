#include "kinds/sprite/file.h"

#include "base/assets.h"
#include "base/error.h"
#include "base/paths.h"
#include "document/setting.h"
#include "kinds/sprite/clips.h"
#include "kinds/sprite/derived.h"
#include "kinds/sprite/model.h"
#include "kinds/sprite/session.h"
#include "kinds/sprite/settings.h"

static char *read_path(OrtValue value, const char *fallback)
{
    const char *name = ort_read_string(value, fallback);
    return g_str_equal(name, ORT_OWN_MODEL) ? g_strdup(name)
                                            : ort_asset_resolve(value.reader->path, name);
}

static void read_clips(OrtValue clips, OrtSprite sprite)
{
    /* The names are looked up among the derived clips. */
    sprite.derived->clips = g_array_ref(sprite.model->clips);
    for (int i = 0, count = ort_read_length(clips, 0, 2 * ORT_MOST_CLIPS); i < count; i++) {
        OrtValue value = ort_element(&clips, i);
        OrtClip clip = ort_clip_new(ort_read_string(ort_required(&value, "name"), ""));
        if (ort_sprite_find_clip(sprite, clip.name) >= 0)
            ort_read_expected(ort_member(&value, "name"), _("unlike the other clips’ names"));
        ort_settings_read(ort_sprite_clip_settings, &value, &clip);
        clip.extra = ort_read_rest(&value);
        g_array_append_val(sprite.model->clips, clip);
    }
}

static void read_textures(OrtValue textures, OrtScene *scene)
{
    OrtSprite sprite = ort_sprite_of(scene);
    g_autoptr(GError) error = NULL;

    for (int i = 0, count = ort_read_length(textures, 0, ORT_MOST_RETEXTURES); i < count; i++) {
        OrtValue value = ort_element(&textures, i);
        g_autofree char *path = read_path(ort_required(&value, "path"), "");
        OrtRetexture texture = {g_intern_string(ort_read_string(ort_member(&value, "mesh"), "")),
                                g_intern_string(path)};
        texture.extra = ort_read_rest(&value);
        g_array_append_val(sprite.model->textures, texture);
    }
    if (!ort_sprite_open_textures(scene, &error))
        g_ptr_array_add(textures.reader->warnings, g_strdup(error->message));
}

static void read_sendings(OrtValue sendings, OrtBakeSettings *bake)
{
    bake->n_sendings = ort_read_length(sendings, 0, ORT_MOST_SENDINGS);
    for (int i = 0; i < bake->n_sendings; i++) {
        OrtValue pair = ort_element(&sendings, i);
        ort_read_length(pair, 2, 2);
        bake->sendings[i] =
            (OrtSending){ort_read_colour(ort_element(&pair, 0), ORT_BLACK),
                         ort_read_int(ort_element(&pair, 1), 1, 1, ORT_MOST_PALETTE) - 1};
    }
}

static void read_bake(OrtValue bake, OrtValue palette, OrtSprite sprite)
{
    OrtValue size = ort_member(&bake, "size");
    OrtValue colours = ort_member(&palette, "colours");

    ort_settings_read(ort_sprite_bake_settings, &bake, sprite.model);
    if (ort_read_length(size, 2, 2) == 2) {
        sprite.model->bake.width =
            ort_read_int(ort_element(&size, 0), (int)sprite.model->bake.width, ORT_LEAST_FRAME_SIDE,
                         ORT_MOST_FRAME_SIDE);
        sprite.model->bake.height =
            ort_read_int(ort_element(&size, 1), (int)sprite.model->bake.height,
                         ORT_LEAST_FRAME_SIDE, ORT_MOST_FRAME_SIDE);
    }
    sprite.model->bake.outline_colour =
        ort_read_colour(ort_member(&bake, "outline_colour"), ORT_BLACK) | 0xff;
    read_sendings(ort_member(&palette, "sent"), &sprite.model->bake);
    sprite.model->bake_extra = ort_read_rest(&bake);
    ort_settings_read(ort_sprite_palette_settings, &palette, sprite.model);
    for (int i = 0, count = ort_read_length(colours, 1, ORT_MOST_PALETTE); i < count; i++) {
        sprite.model->palette.count = count;
        sprite.model->palette.colours[i] = ort_read_colour(ort_element(&colours, i), ORT_BLACK);
    }
    sprite.model->palette_extra = ort_read_rest(&palette);
}

static OrtSpriteModel *read_paths(const OrtValue *block)
{
    OrtValue animations = ort_member(block, "animations");
    g_autofree char *source = read_path(ort_member(block, "source"), ORT_OWN_MODEL);
    OrtSpriteModel *model = ort_sprite_model_new(source);

    for (int i = 0, count = ort_read_length(animations, 0, ORT_MOST_CLIP_FILES); i < count; i++) {
        g_autofree char *path = read_path(ort_element(&animations, i), "");
        ort_sprite_model_add_animations(model, path);
    }
    return model;
}

static void read_session(const OrtValue *block, OrtSprite sprite)
{
    OrtValue mesh = ort_member(block, "selected_mesh");
    OrtValue bone = ort_member(block, "selected_bone");

    ort_sprite_show_clip(
        sprite, ort_sprite_find_clip(sprite, ort_read_string(ort_member(block, "clip"), "")));
    ort_settings_read(ort_sprite_session_settings, block, sprite.session);
    sprite.session->time = ort_read_number(ort_member(block, "time"), 0, 0, 1e6);
    if (mesh.node)
        ort_sprite_select(
            sprite, ort_pick(ORT_SPRITE_PICK_PART, ort_read_int(mesh, 1, 1, ORT_MOST_BONES) - 1));
    if (bone.node)
        ort_sprite_select(
            sprite, ort_pick(ORT_SPRITE_PICK_BONE, ort_read_int(bone, 1, 1, ORT_MOST_BONES) - 1));
}

void ort_sprite_read(OrtScene *scene, const OrtValue *block)
{
    OrtValue hidden = ort_member(block, "hidden");
    g_autoptr(GError) error = NULL;

    scene->model->own = read_paths(block);
    OrtSprite sprite = ort_sprite_of(scene);
    read_clips(ort_member(block, "clips"), sprite);
    sprite.model->idle = g_intern_string(ort_read_string(ort_member(block, "idle"), NULL));
    for (int i = 0, count = ort_read_length(hidden, 0, ORT_MOST_BONES); i < count; i++)
        g_ptr_array_add(sprite.model->hidden,
                        (gpointer)g_intern_string(ort_read_string(ort_element(&hidden, i), "")));
    ort_settings_read(ort_sprite_source_settings, block, sprite.model);
    read_bake(ort_member(block, "bake"), ort_member(block, "palette"), sprite);
    read_textures(ort_member(block, "textures"), scene);
    if (ort_read_ok(*block) && !ort_sprite_open_source(scene, &error))
        ort_read_refuse(ort_member(block, "source"), "%s", error->message);
    if (!ort_read_ok(*block))
        return;
    ort_sprite_source_warn(sprite.derived->source, block->reader->warnings);
    sprite.model->idle = sprite.derived->idle;
    read_session(block, sprite);
}

static void write_path(OrtWriter *writer, const char *key, const char *path)
{
    g_autofree char *name =
        ort_path_relative(g_str_equal(path, ORT_OWN_MODEL) ? NULL : writer->folder, path);
    ort_write_string(writer, key, name);
}

static void write_lists(OrtWriter *writer, OrtSprite sprite)
{
    ort_write_array(writer, "animations");
    for (guint i = 1; i < sprite.derived->source->paths->len; i++)
        write_path(writer, NULL, g_ptr_array_index(sprite.derived->source->paths, i));
    ort_write_end_array(writer);
    ort_write_array(writer, "hidden");
    for (guint i = 0; i < sprite.model->hidden->len; i++)
        ort_write_string(writer, NULL, g_ptr_array_index(sprite.model->hidden, i));
    ort_write_end_array(writer);
    ort_write_array(writer, "textures");
    for (guint i = 0; i < sprite.model->textures->len; i++) {
        const OrtRetexture *texture = &g_array_index(sprite.model->textures, OrtRetexture, i);
        ort_write_object(writer, NULL);
        ort_write_string(writer, "mesh", texture->part);
        write_path(writer, "path", texture->path);
        ort_write_end_object(writer, texture->extra);
    }
    ort_write_end_array(writer);
    ort_write_array(writer, "clips");
    for (int i = 0; i < (int)sprite.derived->clips->len && sprite.model->clips->len > 0; i++) {
        ort_write_object(writer, NULL);
        ort_write_string(writer, "name", ort_sprite_clip(sprite, i)->name);
        ort_settings_write(ort_sprite_clip_settings, writer, ort_sprite_clip(sprite, i));
        ort_write_end_object(writer, ort_sprite_clip(sprite, i)->extra);
    }
    ort_write_end_array(writer);
}

static void write_sendings(OrtWriter *writer, const OrtBakeSettings *bake)
{
    ort_write_array(writer, "sent");
    for (int i = 0; i < bake->n_sendings; i++) {
        ort_write_array(writer, NULL);
        ort_write_colour(writer, NULL, bake->sendings[i].colour);
        ort_write_int(writer, NULL, bake->sendings[i].swatch + 1);
        ort_write_end_array(writer);
    }
    ort_write_end_array(writer);
}

void ort_sprite_write(const OrtScene *scene, OrtWriter *writer)
{
    OrtSprite sprite = ort_sprite_of(scene);

    write_path(writer, "source", g_ptr_array_index(sprite.derived->source->paths, 0));
    ort_settings_write(ort_sprite_source_settings, writer, sprite.model);
    write_lists(writer, sprite);
    ort_write_string(writer, "idle", sprite.derived->idle);
    ort_write_object(writer, "bake");
    ort_write_numbers(writer, "size",
                      (double[]){sprite.model->bake.width, sprite.model->bake.height}, 2);
    ort_settings_write(ort_sprite_bake_settings, writer, sprite.model);
    if (sprite.model->bake.outline_colour != ORT_BLACK)
        ort_write_colour(writer, "outline_colour", sprite.model->bake.outline_colour);
    ort_write_end_object(writer, sprite.model->bake_extra);
    ort_write_object(writer, "palette");
    ort_settings_write(ort_sprite_palette_settings, writer, sprite.model);
    ort_write_array(writer, "colours");
    for (int i = 0; i < sprite.model->palette.count; i++)
        ort_write_colour(writer, NULL, sprite.model->palette.colours[i]);
    ort_write_end_array(writer);
    if (sprite.model->bake.n_sendings > 0)
        write_sendings(writer, &sprite.model->bake);
    ort_write_end_object(writer, sprite.model->palette_extra);

    ort_write_string(writer, "clip", ort_sprite_present_clip(sprite)->name);
    ort_settings_write(ort_sprite_session_settings, writer, sprite.session);
    ort_write_number(writer, "time", sprite.session->time);
    if (sprite.derived->selected)
        ort_write_int(
            writer,
            ort_pick_sort(sprite.derived->selected) == ORT_SPRITE_PICK_PART ? "selected_mesh"
                                                                            : "selected_bone",
            ort_picked(sprite.derived->selected, ort_pick_sort(sprite.derived->selected)) + 1);
}
