#include "kinds/level/surface-commands.h"

#include <string.h>

#include "base/error.h"
#include "base/parse.h"
#include "kinds/level/editing.h"
#include "kinds/level/property-commands.h"
#include "kinds/level/session.h"
#include "kinds/level/settings.h"

char *ort_level_place_command(const char *command, OrtPlace place, const char *more)
{
    return g_strdup_printf("%s=%s:%d%s", command, ort_level_surfaces[place.surface].value,
                           place.index, more);
}

/* The one that it shows, which may be its sector's. */
static const OrtLumpName *find_texture(const OrtMap *map, OrtPlace place)
{
    if (ort_surface_is_of_line(place.surface))
        return ort_side_texture(map, ort_map_line(map, place.index),
                                ort_surface_side(place.surface), ort_surface_part(place.surface));
    const OrtSector *sector = ort_map_sector(map, place.index);
    return (const OrtLumpName *[]){&sector->wall_texture, &sector->floor_texture,
                                   &sector->ceiling_texture}[place.surface];
}

/* "SURFACE:NUMBER", and so many whole amounts after it. Without those, the selected surface. */
static gboolean parse_place(OrtLevel level, const OrtCall *call, OrtPlace *place, int count,
                            int *amounts, GError **error)
{
    int surface = call->address ? ort_choice_find(ort_level_surfaces, call->address) : -1;
    double numbers[3] = {0};

    *place = (OrtPlace){MAX(surface, 0)};
    if (!call->value) {
        *place =
            (OrtPlace){level.session->surface,
                       ort_level_selected(level, ort_surface_owner_sort(level.session->surface))};
        return (place->index >= 0 && ort_place_exists(level.derived->map, *place)) ||
               ort_fail(error, _("First click a surface in the walker’s view"));
    }
    if (surface < 0)
        return ort_fail(error, _("Name a surface and its sector or line, as in floor_texture:0"));
    if (!ort_parse_coordinates(call->value, 1 + count, numbers, error))
        return FALSE;
    place->index = (int)numbers[0];
    for (int i = 0; i < count; i++)
        amounts[i] = (int)numbers[1 + i];
    return (place->index >= 0 && ort_place_exists(level.derived->map, *place)) ||
           ort_fail(error, _("The map has no such surface"));
}

static void remember(OrtLevel level, OrtArtSort sort, OrtLumpName name)
{
    OrtLumpName *recent = level.session->recent[sort];
    int place = 0;

    while (place < ORT_LEVEL_RECENT - 1 && !g_str_equal(recent[place].text, name.text))
        place++;
    memmove(recent + 1, recent, place * sizeof *recent);
    recent[0] = name;
}

static gboolean paint_picks(OrtScene *scene, OrtCall *call, const GArray *picks,
                            OrtLevelSurface surface, const char *texture, GError **error)
{
    const char *key = ort_level_surfaces[surface].value;
    g_autoptr(OrtMap) map = ort_level_begin_edit(scene, error);

    return map && ort_map_set_property(map, picks, key, texture, error) &&
           ort_level_commit(scene, &map, 0, error) &&
           ort_call_done(call, _("Painted with %s"), texture);
}

static gboolean paint(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevel level = ort_level_of(scene);
    return paint_picks(scene, call, level.derived->selection, level.session->surface, call->value,
                       error);
}

static char *get_paint(const OrtScene *scene, const OrtCall *call)
{
    OrtLevel level = ort_level_of(scene);
    return ort_level_get_property(level, ort_level_surfaces[level.session->surface].value);
}

/* Of an opening, the part that is seen from its front. */
static OrtLevelSurface find_front(const OrtMap *map, const OrtMapLine *line)
{
    if (ort_line_is_solid(line))
        return ORT_SURFACE_MIDDLE;
    return ort_map_sector(map, line->sides[1].sector)->floor >
                   ort_map_sector(map, line->sides[0].sector)->floor
               ? ORT_SURFACE_LOWER
               : ORT_SURFACE_UPPER;
}

/* With the Select tool it paints the selection, if that can take it. Otherwise it takes up the
 * Paint tool. */
static gboolean choose_brush(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevel level = ort_level_of(scene);
    OrtLevelSurface *surface = &level.session->surface;
    int line = ort_level_selected(level, ORT_LEVEL_PICK_LINE);
    OrtLumpName name;

    if (!ort_texture_name_parse(call->value, &name, error))
        return FALSE;
    remember(level, ort_surface_art(*surface), name);
    if (line >= 0 && *surface == ORT_SURFACE_WALLS)
        *surface = find_front(level.derived->map, ort_map_line(level.derived->map, line));
    else if (line < 0 && ort_surface_is_of_line(*surface))
        *surface = ORT_SURFACE_WALLS;
    g_autofree char *present = get_paint(scene, call);
    call->then = present && level.session->tool == ORT_LEVEL_SELECT
                     ? g_strconcat("paint=", call->value, NULL)
                     : g_strdup("tool=paint");
    return TRUE;
}

static char *get_brush(const OrtScene *scene, const OrtCall *call)
{
    const OrtLevelSession *session = ort_level_of(scene).session;
    const char *brush = session->recent[ort_surface_art(session->surface)]->text;

    return g_strdup(*brush ? brush : "-");
}

static gboolean select_surface(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevel level = ort_level_of(scene);
    OrtPlace place;

    if (!parse_place(level, call, &place, 0, NULL, error))
        return FALSE;
    level.session->surface = place.surface;
    ort_level_select(level, ort_place_owner(place));
    return TRUE;
}

static gboolean paint_surface(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevel level = ort_level_of(scene);
    g_autoptr(GArray) picks = g_array_new(FALSE, FALSE, sizeof(OrtPick));
    OrtPlace place;

    if (!parse_place(level, call, &place, 0, NULL, error))
        return FALSE;
    OrtArtSort sort = ort_surface_art(place.surface);
    const char *brush = level.session->recent[sort]->text;
    level.session->surface = place.surface;
    if (!*brush) {
        ort_level_select(level, ort_place_owner(place));
        return ort_call_done(
            call, "%s",
            sort == ORT_ART_FLAT
                ? _("Floors and ceilings have their own textures. Choose one, and click again")
                : _("First choose a texture for walls, and click again"));
    }
    g_array_append_vals(picks, (OrtPick[]){ort_place_owner(place)}, 1);
    return paint_picks(scene, call, picks, place.surface, brush, error);
}

static gboolean pick_up(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevel level = ort_level_of(scene);
    OrtPlace place;

    if (!parse_place(level, call, &place, 0, NULL, error))
        return FALSE;
    const OrtLumpName *name = find_texture(level.derived->map, place);
    if (!*name->text)
        return ort_fail(error, _("That surface has no texture"));
    level.session->surface = place.surface;
    remember(level, ort_surface_art(place.surface), *name);
    if (ort_level_is_editable(level))
        level.session->tool = ORT_LEVEL_PAINT;
    return ort_call_done(call, _("Copied %s. Click a surface to paint it"), name->text);
}

static int add_within_short(int value, int amount)
{
    return CLAMP(value + amount, G_MININT16, G_MAXINT16);
}

/* A step or a lintel moves the floor or the ceiling behind it. */
static gboolean raise_surface(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtPlace place;
    int amount = 0;
    g_autoptr(OrtMap) map = parse_place(ort_level_of(scene), call, &place, 1, &amount, error)
                                ? ort_level_begin_edit(scene, error)
                                : NULL;

    if (!map)
        return FALSE;
    if (ort_surface_is_of_line(place.surface) && ort_surface_part(place.surface) != ORT_WALL_MIDDLE)
        place = (OrtPlace){
            ort_surface_part(place.surface) == ORT_WALL_LOWER ? ORT_SURFACE_FLOOR
                                                              : ORT_SURFACE_CEILING,
            ort_map_line(map, place.index)->sides[!ort_surface_side(place.surface)].sector};
    if (ort_surface_art(place.surface) != ORT_ART_FLAT || place.index == ORT_SOLID)
        return ort_fail(error, _("Only a floor or a ceiling can be raised"));
    OrtSector *sector = ort_map_sector(map, place.index);
    if (place.surface == ORT_SURFACE_FLOOR)
        sector->floor = MIN(add_within_short(sector->floor, amount), sector->ceiling);
    else
        sector->ceiling = MAX(add_within_short(sector->ceiling, amount), sector->floor);
    ort_call_done(call, _("Sector %d: floor %d, ceiling %d"), place.index, sector->floor,
                  sector->ceiling);
    return ort_level_commit(scene, &map, 0, error);
}

static gboolean slide_texture(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtPlace place;
    int amounts[2] = {0};
    g_autoptr(OrtMap) map = parse_place(ort_level_of(scene), call, &place, 2, amounts, error)
                                ? ort_level_begin_edit(scene, error)
                                : NULL;

    if (!map)
        return FALSE;
    if (!ort_surface_is_of_line(place.surface))
        return ort_fail(error, _("Only a wall’s texture has offsets"));
    int *offsets = ort_map_line(map, place.index)->sides[ort_surface_side(place.surface)].offsets;
    for (int i = 0; i < 2; i++)
        offsets[i] = add_within_short(offsets[i], amounts[i]);
    ort_call_done(call, _("Offsets: %d across, %d down"), offsets[0], offsets[1]);
    return ort_level_commit(scene, &map, 0, error);
}

#define PAINTS .submenu = N_("Paint")
#define POINTS .argument = "SURFACE:NUMBER", .example = "floor_texture:0", PAINTS
#define STEPS (ORT_COMMAND_STEP | ORT_COMMAND_ADDRESSED)

const OrtCommand ort_level_surface_commands[] = {
    {"paint", N_("Paint the Selection"), .argument = "TEXTURE|#RRGGBB", .run = paint,
     .get = get_paint, .flags = ORT_COMMAND_STEP, PAINTS},
    {"brush", N_("Choose a Texture"), .argument = "TEXTURE|#RRGGBB", .run = choose_brush,
     .get = get_brush, .flags = ORT_COMMAND_BROWSES, PAINTS},
    {"select-surface", N_("Select a Surface"), .run = select_surface,
     .flags = ORT_COMMAND_ADDRESSED, POINTS},
    {"paint-surface", N_("Paint a Surface"), .run = paint_surface,
     .flags = STEPS | ORT_COMMAND_OPTIONAL, POINTS},
    {"pick-up", N_("Copy a Surface’s Texture"), .run = pick_up,
     .flags = ORT_COMMAND_ADDRESSED | ORT_COMMAND_OPTIONAL, POINTS},
    {"raise", N_("Raise a Floor or Ceiling"), .argument = "SURFACE:NUMBER,AMOUNT",
     .example = "floor_texture:0,8", .run = raise_surface, .flags = STEPS, PAINTS},
    {"slide", N_("Shift a Wall’s Texture"), .argument = "SURFACE:NUMBER,ACROSS,DOWN",
     .example = "front_middle:0,8,0", .run = slide_texture, .flags = STEPS, PAINTS},
    {NULL},
};
