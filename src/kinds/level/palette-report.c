#include "kinds/level/palette-report.h"

#include "base/error.h"
#include "kinds/level/items.h"
#include "kinds/level/settings.h"
#include "kinds/level/surface.h"
#include "lib/doom/games.h"

static OrtArtSort sort_of(const OrtScene *scene)
{
    return ort_surface_art(ort_level_of(scene).session->surface);
}

static void fill_picture(const OrtScene *scene, const char *name, OrtItemList list, guint index,
                         OrtRow *row)
{
    OrtLevel level = ort_level_of(scene);

    row->title = g_strdup(name);
    row->image = ort_image_ref(ort_art_get(level.derived->art, sort_of(scene), name));
    row->detail =
        row->image ? g_strdup_printf("%d × %d", row->image->width, row->image->height) : NULL;
    row->selected = g_str_equal(level.session->recent[sort_of(scene)]->text, name);
    ort_row_make_item(row, list, index, g_strconcat("brush=", name, NULL));
}

guint ort_count_textures(const OrtScene *scene)
{
    return ort_art_list(ort_level_of(scene).derived->art, sort_of(scene))->len;
}

const char *ort_name_texture(const OrtScene *scene, guint index)
{
    return g_ptr_array_index(ort_art_list(ort_level_of(scene).derived->art, sort_of(scene)), index);
}

void ort_fill_texture(const OrtScene *scene, guint index, OrtRow *row)
{
    fill_picture(scene, ort_name_texture(scene, index), ORT_ITEMS_TEXTURES, index, row);
}

/* Until there are enough, common ones fill the row, so that the grid below stays in its place. */
static guint list_recent(const OrtScene *scene, const char *names[ORT_LEVEL_RECENT + 1])
{
    static const char *const common[][ORT_LEVEL_RECENT] = {
        {ORT_USUAL_WALL, "BROWN1", "STONE2", "TEKWALL1"},
        {ORT_USUAL_FLOOR, ORT_USUAL_CEILING, "FLAT14", "F_SKY1"}};
    OrtLevel level = ort_level_of(scene);
    OrtArtSort sort = sort_of(scene);
    guint count = 0;

    names[0] = NULL;
    for (int i = 0; i < 2 * ORT_LEVEL_RECENT && count < ORT_LEVEL_RECENT; i++) {
        const char *name = i < ORT_LEVEL_RECENT ? level.session->recent[sort][i].text
                                                : common[sort][i - ORT_LEVEL_RECENT];
        if (!g_strv_contains(names, name) && ort_art_get(level.derived->art, sort, name)) {
            names[count++] = name;
            names[count] = NULL;
        }
    }
    return count;
}

guint ort_count_recent(const OrtScene *scene)
{
    return list_recent(scene, (const char * [ORT_LEVEL_RECENT + 1]){NULL});
}

void ort_fill_recent(const OrtScene *scene, guint index, OrtRow *row)
{
    const char *names[ORT_LEVEL_RECENT + 1] = {NULL};

    list_recent(scene, names);
    fill_picture(scene, names[index], ORT_ITEMS_RECENT, index, row);
}

/* The type at an index among those of the chosen category; past the last, NULL and their count. */
static const OrtThingType *find_type(OrtLevel level, guint index, guint *count)
{
    const OrtThingType *type;

    *count = 0;
    for (int i = 0; (type = ort_thing_type_get(level.derived->map, i)); i++)
        if ((!level.session->thing_category ||
             level.session->thing_category == (int)type->category + 1) &&
            (*count)++ == index)
            break;
    return type;
}

guint ort_count_types(const OrtScene *scene)
{
    guint count;

    find_type(ort_level_of(scene), G_MAXUINT, &count);
    return count;
}

void ort_fill_thing_type(OrtLevel level, const OrtThingType *type, OrtRow *row)
{
    row->title = g_strdup(_(type->name));
    row->detail =
        g_strdup_printf("%s %d", _(ort_level_categories[type->category + 1].label), type->number);
    row->image = ort_image_ref(ort_art_get(level.derived->art, ORT_ART_SPRITE, type->sprite));
    row->colour = row->image ? 0 : ort_thing_type_colour(type);
}

void ort_fill_type(const OrtScene *scene, guint index, OrtRow *row)
{
    OrtLevel level = ort_level_of(scene);
    const OrtThingType *type = find_type(level, index, &(guint){0});

    ort_fill_thing_type(level, type, row);
    row->selected = type->number == level.session->thing_type;
    ort_row_make_item(row, ORT_ITEMS_TYPES, index,
                      g_strdup_printf("choose-thing=%d", type->number));
}

/* The one that suits the map's name is offered, for as long as the level has none. */
guint ort_count_iwads(const OrtScene *scene)
{
    OrtLevel level = ort_level_of(scene);
    return !ort_art_has_iwad(level.derived->art) && ort_games_find_iwad(ort_level_name(level));
}

void ort_fill_iwad(const OrtScene *scene, guint index, OrtRow *row)
{
    const char *path = ort_games_find_iwad(ort_level_name(ort_level_of(scene)));
    g_autofree char *name = g_filename_display_basename(path);

    row->title = g_strdup_printf(_("Use the Textures of %s"), name);
    ort_row_make_item(row, ORT_ITEMS_IWADS, index, g_strconcat("iwad=", path, NULL));
}
