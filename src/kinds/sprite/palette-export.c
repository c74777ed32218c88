#include "kinds/sprite/palette-export.h"

#include "base/error.h"
#include "base/image-file.h"
#include "kinds/sprite/palettes.h"
#include "lib/rig/palette-files.h"

static gboolean write_gpl(const OrtScene *scene, const char *stem, GPtrArray *files, GError **error)
{
    OrtPalette palette = ort_sprite_palette(ort_sprite_of(scene));

    g_ptr_array_add(files, ort_palette_format_gpl(&palette));
    return TRUE;
}

static gboolean write_hex(const OrtScene *scene, const char *stem, GPtrArray *files, GError **error)
{
    OrtPalette palette = ort_sprite_palette(ort_sprite_of(scene));

    g_ptr_array_add(files, ort_palette_format_hex(&palette));
    return TRUE;
}

static GBytes *merge_text(const OrtScene *scene, const OrtSource *old, int index, GError **error)
{
    OrtPalette palette = ort_sprite_palette(ort_sprite_of(scene));
    return ort_palette_merge(&palette, old, error);
}

const char *ort_palette_name_format(const char *path)
{
    if (ort_name_has_extension(path, ".png"))
        return "palette-png";
    return ort_name_has_extension(path, ".gpl") ? "gpl" : "hex";
}

static gboolean write_png(const OrtScene *scene, const char *stem, GPtrArray *files, GError **error)
{
    OrtPalette palette = ort_sprite_palette(ort_sprite_of(scene));
    g_autoptr(OrtImage) image = ort_palette_draw(&palette);

    g_ptr_array_add(files, ort_image_encode_png(image));
    return TRUE;
}

/* An image that is the source of a palette may be any picture, so it has no `merge`. */
const OrtExporter ort_palette_exporters[] = {{.name = "gpl",
                                              .label = N_("Palette for GIMP"),
                                              .extension = ".gpl",
                                              .write = write_gpl,
                                              .merge = merge_text},
                                             {.name = "hex",
                                              .label = N_("Palette as Hex"),
                                              .extension = ".hex",
                                              .write = write_hex,
                                              .merge = merge_text},
                                             {.name = "palette-png",
                                              .label = N_("Palette as PNG"),
                                              .extension = ".palette.png",
                                              .write = write_png}};
