#include "kinds/sprite/godot.h"

/* How the two versions of Godot differ. */
typedef struct {
    int format;
    const char *texture;
    /* Around an id. */
    const char *quote;
    const char *material;
    const char *material_settings;
    /* Unfiltered and unpacked, also in 3D. */
    const char *import_settings;
} Dialect;

/* Godot 3, and then 4. */
static const Dialect dialects[] = {
    {.format = 2,
     .texture = "Texture",
     .quote = "",
     .material = "SpatialMaterial",
     .material_settings = "params_billboard_mode = 1\nparams_use_alpha_scissor = true\n"
                          "params_alpha_scissor_threshold = 0.5\n",
     .import_settings = "flags/filter=false\nflags/mipmaps=false\ndetect_3d=false\n"},
    {.format = 3,
     .texture = "Texture2D",
     .quote = "\"",
     .material = "StandardMaterial3D",
     .material_settings = "transparency = 2\nalpha_scissor_threshold = 0.5\n"
                          "billboard_mode = 1\ntexture_filter = 0\n",
     .import_settings = "mipmaps/generate=false\ndetect_3d/compress_to=0\n"},
};

static GString *begin_resource(const OrtSheetFiles *files, const Dialect *dialect, const char *type,
                               OrtLayer first, int n_textures, int n_inner)
{
    GString *text = g_string_new(NULL);

    g_string_printf(text, "[gd_resource type=\"%s\" load_steps=%d format=%d]\n\n", type,
                    1 + n_textures + n_inner, dialect->format);
    for (int id = 1; id <= n_textures; id++)
        g_string_append_printf(text, "[ext_resource path=\"%s.%s.png\" type=\"%s\" id=%s%d%s]\n",
                               files->stem, ort_layer_name(first + id - 1), dialect->texture,
                               dialect->quote, id, dialect->quote);
    return text;
}

static char *make_sprite_frames(const OrtSheetFiles *files, const Dialect *dialect, OrtLayer layer)
{
    const char *quote = dialect->quote;
    gboolean newer = dialect->format == 3;
    GString *text =
        begin_resource(files, dialect, "SpriteFrames", layer, 1, files->directions * files->frames);

    for (int i = 0; i < files->directions * files->frames; i++) {
        const OrtSheetTile *tile = &files->atlas->tiles[i];
        g_string_append_printf(text,
                               "\n[sub_resource type=\"AtlasTexture\" id=%s%d%s]\natlas = "
                               "ExtResource(%s1%s)\nregion = Rect2(%d, %d, %d, %d)\n",
                               quote, i + 1, quote, quote, quote, tile->corner[0], tile->corner[1],
                               tile->size[0], tile->size[1]);
        /* The margin gives back what was trimmed. */
        if (files->bake->packed)
            g_string_append_printf(text, "margin = Rect2(%d, %d, %d, %d)\n", tile->offset[0],
                                   tile->offset[1], files->shot->width - tile->size[0],
                                   files->shot->height - tile->size[1]);
    }
    g_string_append(text, "\n[resource]\nanimations = [");
    for (int direction = 0; direction < files->directions; direction++) {
        g_string_append_printf(text, "%s{\n\"frames\": [", direction ? ", " : "");
        for (int i = 0; i < files->frames; i++)
            g_string_append_printf(text, "%s%sSubResource(%s%d%s)%s", i ? ", " : "",
                                   newer ? "{\"duration\": 1.0, \"texture\": " : "", quote,
                                   direction * files->frames + i + 1, quote, newer ? "}" : "");
        g_string_append_printf(text,
                               "],\n\"loop\": %s,\n\"name\": %s\"%s_%02d\",\n\"speed\": %d.0\n}",
                               files->loops ? "true" : "false", newer ? "&" : "", files->stem,
                               direction, (int)files->bake->fps);
    }
    return g_string_free(g_string_append(text, "]\n"), FALSE);
}

gboolean ort_sheet_files_add_godot(const OrtSheetFiles *files)
{
    const Dialect *dialect = &dialects[(int)files->bake->godot - 1];
    const char *quote = dialect->quote;
    GString *material = begin_resource(files, dialect, dialect->material, ORT_LAYER_ALBEDO, 2, 0);

    g_string_append_printf(material,
                           "\n[resource]\n%salbedo_texture = ExtResource(%s1%s)\nnormal_enabled = "
                           "true\nnormal_texture = ExtResource(%s2%s)\n",
                           dialect->material_settings, quote, quote, quote, quote);
    gboolean done =
        ort_sheet_files_add_text(files, ".material.tres", g_string_free(material, FALSE));
    for (OrtLayer layer = 0; layer < ORT_N_LAYERS && done; layer++) {
        g_autofree char *frames = layer == ORT_LAYER_ALBEDO
                                      ? g_strdup(".tres")
                                      : g_strdup_printf(".%s.tres", ort_layer_name(layer));
        g_autofree char *import = g_strdup_printf(".%s.png.import", ort_layer_name(layer));
        if (!ort_bake_has_layer(files->bake, layer))
            continue;
        done =
            (layer == ORT_LAYER_NORMALS ||
             ort_sheet_files_add_text(files, frames, make_sprite_frames(files, dialect, layer))) &&
            ort_sheet_files_add_text(
                files, import,
                g_strconcat("[remap]\n\nimporter=\"texture\"\n\n[params]\n\ncompress/mode=0\n",
                            dialect->import_settings, NULL));
    }
    return done;
}
