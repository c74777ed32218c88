#include "kinds/level/wad-file.h"

#include <string.h>

#include "base/error.h"
#include "kinds/level/derived.h"
#include "kinds/level/model.h"
#include "kinds/level/walker.h"
#include "lib/doom/faults.h"
#include "lib/doom/flags.h"
#include "lib/doom/games.h"
#include "lib/doom/node-builder.h"
#include "lib/doom/udmf/write.h"
#include "lib/doom/wad/merge.h"
#include "lib/doom/wad/write.h"

#define MOST_FAULTS_TOLD 10

static gboolean sniff(const OrtSource *source)
{
    gsize size;
    const char *data = g_bytes_get_data(source->bytes, &size);

    return ort_wad_sniff(source->bytes) || (ort_name_has_extension(source->name, ".wad") &&
                                            (size == 0 || !memchr(data, '{', MIN(size, 8))));
}

static GPtrArray *list(const OrtSource *source, GError **error)
{
    g_autoptr(OrtWad) wad = ort_wad_new(source->bytes, error);

    if (wad && wad->maps->len == 0)
        ort_refuse(error, _("The WAD holds no maps"));
    if (!wad || wad->maps->len == 0)
        return NULL;
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < (int)wad->maps->len; i++)
        g_ptr_array_add(names, g_strdup(ort_wad_map_name(wad, i)));
    return names;
}

static gpointer load(const OrtSource *source, int index, GPtrArray *warnings, GError **error)
{
    if (!source->path) {
        ort_refuse(error, _("Choose a file on this computer"));
        return NULL;
    }
    g_autoptr(OrtWad) wad = ort_wad_new(source->bytes, NULL);
    OrtLevelModel *model = ort_level_model_new();
    model->wad_path = g_intern_string(source->path);
    model->name = ort_lump_name(ort_wad_map_name(wad, index));
    return model;
}

static gboolean open_map(OrtScene *scene, const OrtSource *source, GPtrArray *warnings,
                         GError **error)
{
    OrtLevel level = ort_level_of(scene);

    ort_store_add(scene->store, &ort_wad_file_type, (const char *[]){source->path, NULL},
                  ort_wad_new(source->bytes, NULL));
    if (!ort_level_open_wads(scene, error) || !ort_level_open_map(level, error))
        return FALSE;
    ort_level_go_to_start(level);
    if (!level.derived->stored)
        g_ptr_array_add(warnings,
                        g_strdup_printf(_("%s has %s, so Orthant built its own"),
                                        ort_level_name(level), _(level.derived->node_format)));
    return TRUE;
}

const OrtImporter ort_wad_importer = {
    .suffix = "wad",
    .sniff = sniff,
    .list = list,
    .load = load,
    .open = open_map,
    .binary = TRUE,
    .opens_first = TRUE,
    .chooser = &(const OrtJobOption){"map", N_("Which map of a WAD"), "NAME"}};

/* The map as a WAD can hold it: rounded, without the lines that then vanish, and with a start. */
static OrtMap *prepare_map(OrtLevel level, gboolean as_udmf)
{
    g_autoptr(OrtMap) own =
        as_udmf ? ort_map_to_udmf(level.derived->map) : ort_map_ref(level.derived->map);
    OrtMap *map = ort_map_round(own);
    guint kept = 0;

    for (int i = 0; i < (int)map->lines->len; i++) {
        const OrtMapLine *line = ort_map_line(own, i);
        if (!ort_spot_equal(ort_line_end(map, line, 0), ort_line_end(map, line, 1)) ||
            ort_spot_equal(ort_line_end(level.derived->map, line, 0),
                           ort_line_end(level.derived->map, line, 1)))
            *ort_map_line(map, (int)kept++) = *line;
    }
    g_array_set_size(map->lines, kept);
    if (ort_map_find_start(map) < 0 && map->things->len < ORT_MAP_MOST) {
        OrtThing start =
            ort_thing_new(map, ORT_PLAYER_START, ort_spot_round(level.session->walker.at));
        g_array_append_val(map->things, start);
    }
    ort_map_name_textures(map);
    ort_map_finish(map);
    return map;
}

static GBytes *write_level(OrtLevel level, gboolean as_udmf, GError **error)
{
    g_autoptr(OrtMap) map = prepare_map(level, as_udmf);
    g_autoptr(GArray) others = ort_level_list_other_lumps(level);

    if (map->lines->len == 0) {
        ort_refuse(error, _("The level is empty"));
        return NULL;
    }
    g_autoptr(OrtTree) tree = ort_tree_build(map, level.model->split_cost, error);
    return tree ? ort_wad_write_map(tree, *ort_level_name(level) ? ort_level_name(level) : "MAP01",
                                    others, error)
                : NULL;
}

static gboolean add_file(GPtrArray *files, GBytes *bytes)
{
    if (bytes)
        g_ptr_array_add(files, bytes);
    return bytes != NULL;
}

static gboolean write_wad(const OrtScene *scene, const char *stem, GPtrArray *files, GError **error)
{
    return add_file(files, write_level(ort_level_of(scene), FALSE, error));
}

static gboolean write_udmf(const OrtScene *scene, const char *stem, GPtrArray *files,
                           GError **error)
{
    return add_file(files, write_level(ort_level_of(scene), TRUE, error));
}

static GBytes *merge_wad(const OrtScene *scene, const OrtSource *old, int index, GError **error)
{
    OrtLevel level = ort_level_of(scene);

    if (level.model->name_taken) {
        ort_refuse(error,
                   _("Its %s is another map than this copy was made from; give the level another "
                     "name, or choose another file"),
                   ort_level_name(level));
        return NULL;
    }
    /* The map is the WAD's own, and unchanged. */
    if (!ort_level_is_editable(level))
        return g_bytes_ref(old->bytes);
    g_autoptr(OrtWad) wad = ort_wad_new(old->bytes, error);
    g_autoptr(GBytes) bytes = wad ? write_level(level, FALSE, error) : NULL;
    g_autoptr(OrtWad) fresh = bytes ? ort_wad_new(bytes, error) : NULL;
    return fresh ? ort_wad_replace_map(wad, fresh, error) : NULL;
}

static gboolean is_name(const OrtLumpName *surface)
{
    return *surface->text && !ort_texture_name_is_colour(surface);
}

static gboolean names_textures(const OrtMap *map)
{
    for (int i = 0; i < (int)map->sectors->len; i++) {
        const OrtSector *sector = ort_map_sector(map, i);
        if (is_name(&sector->floor_texture) || is_name(&sector->ceiling_texture) ||
            is_name(&sector->wall_texture))
            return TRUE;
    }
    for (int i = 0; i < 2 * (int)map->lines->len; i++)
        for (OrtWallPart part = 0; part < ORT_N_WALL_PARTS; part++)
            if (is_name(&ort_map_line(map, i / 2)->sides[i % 2].textures[part]))
                return TRUE;
    return FALSE;
}

static void warn_of_faults(const OrtScene *scene, GPtrArray *warnings)
{
    OrtLevel level = ort_level_of(scene);
    const GArray *faults = ort_level_get_faults(level);

    for (guint i = 0; i < MIN(faults->len, MOST_FAULTS_TOLD); i++)
        g_ptr_array_add(warnings, g_strdup(ort_fault(faults, i)->text));
    if (faults->len > MOST_FAULTS_TOLD)
        g_ptr_array_add(warnings,
                        g_strdup_printf(_("Further faults: %u"), faults->len - MOST_FAULTS_TOLD));
    if (ort_map_find_start(level.derived->map) < 0 &&
        level.derived->map->things->len == ORT_MAP_MOST)
        g_ptr_array_add(warnings, g_strdup(_("The level has no start, and no room for one")));
    if (ort_level_is_editable(level) && !ort_art_has_iwad(level.derived->art) &&
        names_textures(level.derived->map))
        g_ptr_array_add(warnings,
                        g_strdup(_("The names of textures were not checked, because the "
                                   "level has no IWAD; DOOM stops at one that it lacks")));
}

static char *list_fatal_faults(const OrtScene *scene)
{
    const GArray *faults = ort_level_get_faults(ort_level_of(scene));
    g_autoptr(GString) text = g_string_new(_("The original engine would stop at this map:"));
    int count = 0;

    for (guint i = 0; i < faults->len && count < MOST_FAULTS_TOLD; i++) {
        if (ort_fault(faults, i)->blame.fatal) {
            g_string_append_printf(text, "\n%s", ort_fault(faults, i)->text);
            count++;
        }
    }
    return count > 0 && !ort_level_of(scene).derived->map->udmf_namespace ? g_strdup(text->str)
                                                                          : NULL;
}

static char **play(const OrtScene *scene, const char *path, GError **error)
{
    OrtLevel level = ort_level_of(scene);
    const OrtWad *wad = level.derived->wad;
    const char *iwad = level.derived->iwad   ? level.model->iwad_path
                       : wad && wad->is_iwad ? level.model->wad_path
                                             : ort_games_find_iwad(ort_level_name(level));
    /* The level's own PWAD may hold its textures. */
    const char *wads[] = {level.model->wad_path, path, NULL};

    return ort_games_command(iwad, wads + (!wad || wad->is_iwad), ort_level_name(level),
                             level.derived->map->udmf_namespace != NULL, error);
}

const OrtExporter ort_wad_exporter = {.name = "wad",
                                      .label = N_("PWAD with Nodes"),
                                      .extension = ".wad",
                                      .write = write_wad,
                                      .importer = &ort_wad_importer,
                                      .merge = merge_wad,
                                      .warn = warn_of_faults,
                                      .caution = list_fatal_faults,
                                      .launch = play};

const OrtExporter ort_udmf_exporter = {.name = "udmf",
                                       .label = N_("PWAD in UDMF"),
                                       .extension = ".wad",
                                       .write = write_udmf,
                                       .importer = &ort_wad_importer,
                                       .warn = warn_of_faults};
