#include "kinds/sprite/godot.h"

#include "kinds/sprite/bake.h"

/* How the two versions of Godot differ. */
typedef struct {
    int format;
    const char *texture;
    /* Around an id. */
    const char *quote;
    const char *material;
    const char *settings;
} Dialect;

static const Dialect dialects[] = {
    {2, "Texture", "", "SpatialMaterial",
     "params_billboard_mode = 1\nparams_use_alpha_scissor = true\nparams_alpha_scissor_threshold = "
     "0.5\n"},
    {3, "Texture2D", "\"", "StandardMaterial3D",
     "transparency = 2\nalpha_scissor_threshold = 0.5\nbillboard_mode = 1\ntexture_filter = 0\n"},
};

static GString *begin_resource(const OrtSheetFiles *files, const Dialect *dialect, const char *type,
                               int n_textures, int n_inner)
{
    GString *text = g_string_new(NULL);

    g_string_printf(text, "[gd_resource type=\"%s\" load_steps=%d format=%d]\n\n", type,
                    1 + n_textures + n_inner, dialect->format);
    for (int id = 1; id <= n_textures; id++)
        g_string_append_printf(text, "[ext_resource path=\"%s.%s.png\" type=\"%s\" id=%s%d%s]\n",
                               files->stem, id == 1 ? "albedo" : "normal", dialect->texture,
                               dialect->quote, id, dialect->quote);
    return text;
}

static char *make_sprite_frames(const OrtSheetFiles *files, const Dialect *dialect)
{
    const char *quote = dialect->quote;
    gboolean newer = dialect->format == 3;
    GString *text =
        begin_resource(files, dialect, "SpriteFrames", 1, files->directions * files->frames);

    for (int i = 0; i < files->directions * files->frames; i++) {
        int corner[2];
        ort_sheet_place(files->bake, i / files->frames, i % files->frames, corner);
        g_string_append_printf(text,
                               "\n[sub_resource type=\"AtlasTexture\" id=%s%d%s]\natlas = "
                               "ExtResource(%s1%s)\nregion = Rect2(%d, %d, %d, %d)\n",
                               quote, i + 1, quote, quote, quote, corner[0], corner[1],
                               files->shot->width, files->shot->height);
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
    /* Unfiltered and unpacked, also in 3D. */
    static const char *const imports[] = {
        "flags/filter=false\nflags/mipmaps=false\ndetect_3d=false\n",
        "mipmaps/generate=false\ndetect_3d/compress_to=0\n"};
    const Dialect *dialect = &dialects[(int)files->bake->godot - 1];
    const char *quote = dialect->quote;
    GString *material = begin_resource(files, dialect, dialect->material, 2, 0);

    g_string_append_printf(material,
                           "\n[resource]\n%salbedo_texture = ExtResource(%s1%s)\nnormal_enabled = "
                           "true\nnormal_texture = ExtResource(%s2%s)\n",
                           dialect->settings, quote, quote, quote, quote);
    gboolean done =
        ort_sheet_files_add_text(files, ".material.tres", g_string_free(material, FALSE)) &&
        ort_sheet_files_add_text(files, ".tres", make_sprite_frames(files, dialect));
    for (int normal = 0; normal < 2 && done; normal++)
        done = ort_sheet_files_add_text(
            files, normal ? ".normal.png.import" : ".albedo.png.import",
            g_strconcat("[remap]\n\nimporter=\"texture\"\n\n[params]\n\ncompress/mode=0\n",
                        imports[dialect - dialects], NULL));
    return done;
}
