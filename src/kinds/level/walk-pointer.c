#include "kinds/level/walk-pointer.h"

#include "kinds/level/editing.h"
#include "kinds/level/select-commands.h"
#include "kinds/level/surface-commands.h"

/* A drag across the picture's height turns the walker so far. */
#define DEGREES_A_HEIGHT 130
#define NOTCH 8

char *ort_level_click_in_walk(OrtLevel level, const OrtPointer *pointer)
{
    const OrtMap *map = level.derived->map;
    OrtLevelTool tool = level.session->tool;
    OrtSpot spot = ort_spot_round(ort_level_spot(pointer->point));
    OrtPlace place;

    if (!ort_place_from_pick(map, pointer->pick, &place))
        return ort_level_pick_command(pointer->shift ? "toggle" : "select", pointer->pick);
    if (pointer->ctrl)
        return ort_level_place_command("pick-up", place, "");
    if (tool == ORT_LEVEL_PAINT && pointer->shift && ort_surface_is_of_line(place.surface))
        place = (OrtPlace){
            ORT_SURFACE_WALLS,
            ort_map_line(map, place.index)->sides[ort_surface_side(place.surface)].sector};
    if (tool == ORT_LEVEL_PAINT)
        return ort_level_place_command("paint-surface", place, "");
    if (tool == ORT_LEVEL_THING && place.surface == ORT_SURFACE_FLOOR)
        return ort_spots_command("add-thing", &spot, 1);
    return pointer->shift ? ort_level_pick_command("toggle", ort_place_owner(place))
                          : ort_level_place_command("select-surface", place, "");
}

/* The texture stays under the pointer. */
static gboolean drag_texture(const OrtMap *map, OrtPlace place, const OrtPointer *press,
                             const OrtPointer *now, GPtrArray *lines)
{
    const OrtMapLine *line = ort_map_line(map, place.index);
    int side = ort_surface_side(place.surface);
    OrtSpot way = ort_spot_way(ort_line_end(map, line, side), ort_line_end(map, line, !side));
    vec3s point;

    if (!ort_ray_meet_plane(&now->ray, press->point, ort_level_place(ort_spot_right(way), 0),
                            &point))
        return FALSE;
    vec3s moved = glms_vec3_sub(point, press->point);
    g_autofree char *amounts = g_strdup_printf(
        ",%ld,%ld", -lroundf(glms_vec3_dot(moved, ort_level_place(way, 0))), lroundf(moved.y));
    g_ptr_array_add(lines, ort_level_place_command("slide", place, amounts));
    return TRUE;
}

gboolean ort_level_drag_in_walk(OrtLevel level, const OrtPointer *press, const OrtPointer *now,
                                GPtrArray *lines)
{
    const OrtWalker *walker = &level.session->walker;
    vec2s turn = glms_vec2_scale(glms_vec2_sub(press->place, now->place), DEGREES_A_HEIGHT);
    OrtSpot angles = {round(10 * (walker->angle + turn.x)) / 10,
                      round(10 * (walker->pitch + turn.y)) / 10};
    OrtPlace place;

    if (press->ctrl && ort_level_is_editable(level) &&
        ort_place_from_pick(level.derived->map, press->pick, &place) &&
        ort_surface_is_of_line(place.surface))
        return drag_texture(level.derived->map, place, press, now, lines);
    g_ptr_array_add(lines, ort_spots_command("face", &angles, 1));
    return level.session->walking;
}

/* A plain wall has no height of its own, so its texture moves. */
char *ort_level_scroll(const OrtScene *scene, const OrtPointer *pointer, gboolean down)
{
    OrtLevel level = ort_level_of(scene);
    int amount = (down ? -1 : 1) * (pointer->alt ? 1 : NOTCH);
    OrtPlace place;

    if (!ort_level_is_editable(level) || !level.session->walking ||
        !ort_place_from_pick(level.derived->map, pointer->pick, &place))
        return NULL;
    gboolean slides = ort_surface_is_of_line(place.surface) &&
                      (pointer->ctrl || ort_surface_part(place.surface) == ORT_WALL_MIDDLE);
    g_autofree char *more = g_strdup_printf(slides ? ",0,%d" : ",%d", amount);
    return ort_level_place_command(slides ? "slide" : "raise", place, more);
}
