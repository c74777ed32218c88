#include "kinds/level/draw-walk.h"

#include "base/error.h"
#include "base/text.h"
#include "kinds/level/derived.h"
#include "kinds/level/draw-plan.h"
#include "kinds/level/session.h"
#include "kinds/level/surface.h"
#include "kinds/level/walker.h"
#include "lib/geometry/solids.h"

#define STAGE_BACKGROUND 0x15171cffU
#define INSET_HEIGHT 0.27F
/* The plan over the view shows so many units from top to bottom. */
#define OVERLAY_SPAN 2400
/* Of the stages that colour each seg, which would be too slow for all those of a large map. */
#define MOST_SEGS 3000
#define MOST_OUTLINED 32
#define SPLITTER_ABOVE_EYE 40

OrtColour ort_fate_colour(OrtFate fate)
{
    return (OrtColour[]){
        [ORT_FATE_OUTSIDE] = 0x7c8794ff,
        [ORT_FATE_AWAY] = 0xe5303dff,
        [ORT_FATE_HIDDEN] = 0xf08a00ff,
        [ORT_FATE_DRAWN] = 0x14b060ff,
    }[fate];
}

OrtColour ort_order_colour(double fraction)
{
    return fraction < 0.5 ? ort_colour_mix(0xffd83cff, 0x1fa88cff, (float)sqrt(2 * fraction))
                          : ort_colour_mix(0x1fa88cff, 0x5236a8ff, (float)(2 * fraction - 1));
}

gboolean ort_level_look(const OrtScene *scene, const OrtFrame *frame, OrtEye *eye)
{
    OrtLevel level = ort_level_of(scene);
    const OrtWalker *walker = &level.session->walker;

    if (frame->camera == ort_level_plan_camera(level) || !level.session->walking)
        return FALSE;
    *eye = ort_camera_eye(&(OrtCamera){-walker->pitch, walker->angle, 1}, frame->aspect);
    eye->position = ort_level_place(walker->at, walker->z);
    eye->half_width = 1;
    eye->half_height = 1 / frame->aspect;
    eye->near = 3;
    return TRUE;
}

/* An upright rectangle over a stretch, which faces to its right. */
static void draw_upright(OrtDrawList *list, const OrtSpot ends[2], double bottom, double top,
                         OrtInstance style)
{
    vec3s across = glms_vec3_sub(ort_level_place(ends[1], 0), ort_level_place(ends[0], 0));

    style.mesh = ort_solid(ORT_SOLID_SQUARE);
    style.transform = ort_transform_from_axes(
        across, ort_vec3(0, MAX(top - bottom, 0.01), 0),
        glms_vec3_cross(ort_vec3_unit(across), ort_axis(1)),
        ort_level_place(ort_spot_mix(ends[0], ends[1], 0.5), (bottom + top) / 2));
    style.flags |= ORT_DRAW_UNLIT | ORT_DRAW_TWO_SIDED;
    ort_draw(list, style);
}

static void draw_seg(const OrtScenery *scenery, const OrtSeg *seg, OrtInstance style,
                     OrtDrawList *list)
{
    const OrtMapLine *line = ort_map_line(scenery->map, seg->line);
    OrtWall wall;

    style.pick = ort_pick(ORT_LEVEL_PICK_LINE, seg->line);
    for (OrtWallPart part = 0; part < ORT_N_WALL_PARTS; part++)
        if ((part != ORT_WALL_MIDDLE || ort_line_is_solid(line)) &&
            ort_scenery_get_wall(scenery, line, seg->side, part, &wall) && !wall.surface.sky)
            draw_upright(list, seg->ends, wall.bottom, wall.top, style);
}

static OrtSpriteView choose_view(const OrtStanding *thing, vec3s eye)
{
    vec3s toward = glms_vec3_sub(eye, thing->foot);
    double ahead = glms_vec3_dot(toward, ort_level_place(thing->facing, 0));
    double left = -glms_vec3_dot(toward, ort_level_place(ort_spot_right(thing->facing), 0));
    long rotation = lround(atan2(left, ahead) / (2 * G_PI) * ORT_SPRITE_ROTATIONS);

    return thing->views[(rotation + ORT_SPRITE_ROTATIONS) % ORT_SPRITE_ROTATIONS];
}

static void draw_things(OrtLevel level, const OrtWorld *world, OrtDrawList *list)
{
    vec3s right = list->eye.right;

    if (ort_level_is_editable(level) || level.session->stage == ORT_STAGE_THINGS)
        ort_draw(list, (OrtInstance){.mesh = world->meshes[ORT_WORLD_ARROWS],
                                     .transform = glms_mat4_identity(),
                                     .material.colour = ORT_WHITE,
                                     .flags = ORT_DRAW_UNLIT | ORT_DRAW_GUIDE});
    for (guint i = 0; i < world->things->len; i++) {
        const OrtStanding *thing = &g_array_index(world->things, OrtStanding, i);
        OrtSpriteView view = choose_view(thing, list->eye.position);
        float width = view.image ? (float)view.image->width : 20;
        float height = view.image ? (float)view.image->height : 36;
        gboolean selected = (int)i == ort_level_selected(level, ORT_LEVEL_PICK_THING);

        if (thing->seen)
            ort_draw(list,
                     (OrtInstance){.mesh = ort_solid(ORT_SOLID_SQUARE),
                                   .transform = ort_transform_from_axes(
                                       glms_vec3_scale(right, view.mirrored ? -width : width),
                                       ort_vec3(0, height, 0), glms_vec3_cross(right, ort_axis(1)),
                                       ort_along(thing->foot, ort_axis(1), height / 2)),
                                   .material.colour = ort_colour_tint(
                                       thing->picture ? ORT_WHITE : thing->colour, thing->light),
                                   .outline = selected ? ORT_LEVEL_SELECTED : 0x1a1d24ff,
                                   .outline_width = selected ? 3.0F : (float)!thing->picture,
                                   .pick = ort_pick(ORT_LEVEL_PICK_THING, (int)i),
                                   .flags = ORT_DRAW_UNLIT | ORT_DRAW_GUIDE | ORT_DRAW_TWO_SIDED,
                                   .material.texture = view.image});
    }
}

static void draw_path(OrtLevel level, OrtDrawList *list)
{
    const OrtSight *sight = level.derived->sight;
    double z = level.session->walker.z, top = z + SPLITTER_ABOVE_EYE;

    for (guint i = 0; i < sight->path->len; i++) {
        OrtSpot ends[2];
        ort_tree_clip_splitter(sight->tree, g_array_index(sight->path, int, i), ends);
        draw_upright(list, ends, z - ORT_PLAYER_EYE, top,
                     (OrtInstance){
                         .material.colour = 0x8b4de814, .outline = 0xb48cffff, .outline_width = 2});
        ort_draw_caption(list, ort_number_exact(i + 1).text,
                         ort_level_place(ort_spot_mix(ends[0], ends[1], 0.5), top), list->ink,
                         ORT_DRAW_ON_TOP);
    }
}

static void draw_fates(OrtLevel level, const OrtScenery *scenery, OrtDrawList *list)
{
    const OrtSight *sight = level.derived->sight;
    OrtLevelStage stage = level.session->stage;

    for (guint i = 0; i < MIN(sight->seen->len, MOST_SEGS); i++) {
        OrtSeen seen = g_array_index(sight->seen, OrtSeen, i);
        OrtInstance style = {
            .outline = ort_fate_colour(stage == ORT_STAGE_CULLING && seen.fate == ORT_FATE_HIDDEN
                                           ? ORT_FATE_DRAWN
                                           : seen.fate),
            .outline_width = 1};

        if (stage == ORT_STAGE_ORDER)
            style = (OrtInstance){.material.colour = ort_order_colour((double)i / sight->seen->len),
                                  .outline = STAGE_BACKGROUND,
                                  .outline_width = 1};
        else if (stage == ORT_STAGE_CLIPPING && seen.fate == ORT_FATE_DRAWN)
            style = (OrtInstance){.material.colour = ort_colour_with_alpha(style.outline, 0.7F),
                                  .outline = ORT_WHITE,
                                  .outline_width = 1.5F};
        if (stage != ORT_STAGE_CLIPPING || seen.fate != ORT_FATE_AWAY)
            draw_seg(scenery, ort_tree_seg(sight->tree, seen.seg), style, list);
    }
}

static void draw_replay(const OrtSight *sight, const OrtScenery *scenery, OrtDrawList *list)
{
    for (guint i = sight->n_replayed - MIN(sight->n_replayed, MOST_SEGS); i < sight->n_replayed;
         i++) {
        gboolean last = i + 1 == sight->n_replayed;
        draw_seg(
            scenery, ort_tree_seg(sight->tree, g_array_index(sight->walls, int, i)),
            (OrtInstance){.material.colour =
                              last ? ORT_WHITE : ort_order_colour((double)i / sight->walls->len),
                          .outline = STAGE_BACKGROUND,
                          .outline_width = 1},
            list);
    }
}

static void outline_upright(OrtDrawList *list, const OrtSpot ends[2], double bottom, double top,
                            OrtColour colour)
{
    if (!ort_spot_equal(ends[0], ends[1]))
        draw_upright(list, ends, bottom, top,
                     (OrtInstance){.outline = colour, .outline_width = 3, .flags = ORT_DRAW_GUIDE});
}

static void outline_place(const OrtScenery *scenery, OrtPlace place, OrtColour colour,
                          OrtDrawList *list)
{
    const OrtMap *map = scenery->map;
    OrtWall wall;

    for (int i = 0; i < (int)map->lines->len; i++) {
        const OrtMapLine *line = ort_map_line(map, i);
        const OrtSpot ends[] = {ort_line_end(map, line, 0), ort_line_end(map, line, 1)};
        if (ort_surface_is_of_line(place.surface)) {
            if (i == place.index &&
                ort_scenery_get_wall(scenery, line, ort_surface_side(place.surface),
                                     ort_surface_part(place.surface), &wall))
                outline_upright(list, ends, wall.bottom, wall.top, colour);
        } else if (line->sides[0].sector == place.index || line->sides[1].sector == place.index) {
            OrtHeights heights = scenery->heights[place.index];
            double height = place.surface == ORT_SURFACE_CEILING ? heights.ceiling : heights.floor;
            outline_upright(list, ends, height, height, colour);
        }
    }
}

static void outline_pick(OrtLevel level, const OrtScenery *scenery, OrtPick pick, OrtColour colour,
                         OrtDrawList *list)
{
    const OrtTree *tree = ort_level_tree(level);
    OrtLevelPickSort sort = ort_pick_sort(pick);
    int index = ort_picked(pick, sort);
    OrtPlace place;
    OrtSpot ends[2];

    if (ort_place_from_pick(scenery->map, pick, &place))
        outline_place(scenery, place, colour, list);
    if (index >= ort_level_count(level, sort))
        return;
    if (sort == ORT_LEVEL_PICK_SECTOR) {
        gboolean ceiling = level.session->surface == ORT_SURFACE_CEILING;
        outline_place(scenery, (OrtPlace){ORT_SURFACE_FLOOR + ceiling, index}, colour, list);
    } else if (sort == ORT_LEVEL_PICK_LINE) {
        const OrtMapLine *line = ort_map_line(scenery->map, index);
        int sector = MAX(line->sides[0].sector, line->sides[1].sector);
        for (int side = 0; side < 2 && sector != ORT_SOLID; side++) {
            OrtHeights heights =
                scenery->heights[line->sides[side].sector == ORT_SOLID ? sector
                                                                       : line->sides[side].sector];
            outline_upright(list,
                            (OrtSpot[]){ort_line_end(scenery->map, line, 0),
                                        ort_line_end(scenery->map, line, 1)},
                            heights.floor, heights.ceiling, colour);
        }
    } else if (sort == ORT_LEVEL_PICK_NODE) {
        ort_tree_clip_splitter(tree, index, ends);
        outline_upright(list, ends, level.session->walker.z - ORT_PLAYER_EYE,
                        level.session->walker.z + ORT_PLAYER_EYE, colour);
    } else if (sort == ORT_LEVEL_PICK_SUBSECTOR) {
        const OrtSubsector *subsector = ort_tree_subsector(tree, index);
        for (int i = subsector->first; i < subsector->first + subsector->count; i++)
            outline_upright(list, ort_tree_seg(tree, i)->ends,
                            scenery->heights[subsector->sector].floor,
                            scenery->heights[subsector->sector].ceiling, colour);
    }
}

void ort_level_mark_in_walk(OrtLevel level, OrtPick pick, OrtColour colour, OrtDrawList *list)
{
    g_autofree OrtHeights *heights = ort_level_find_heights(level);
    OrtScenery scenery = ort_level_scenery(level, heights);

    /* A map that cannot be edited is there to be looked at. */
    if (ort_level_is_editable(level) || ort_pick_sort(pick) != ORT_LEVEL_PICK_SURFACE)
        outline_pick(level, &scenery, pick, colour, list);
}

/* It turns with the walker, who is in the middle and faces up. */
static void draw_overlay(OrtLevel level, const OrtWorld *world, float aspect, OrtDrawList *list)
{
    const OrtWalker *walker = &level.session->walker;
    mat4s screen = ort_draw_cover(list, (vec2s){{aspect / 2, 0.5F}},
                                  (vec2s){{1.0F / OVERLAY_SPAN, 1.0F / OVERLAY_SPAN}});
    mat4s plan = glms_translate(
        glms_rotate_y(glms_rotate_x(screen, GLM_PI_2f), glm_rad((float)-walker->angle)),
        glms_vec3_negate(ort_level_place(walker->at, 0)));

    for (int which = ORT_PLAN_WALLS; which <= ORT_PLAN_OPENINGS; which++)
        ort_draw(list, (OrtInstance){.mesh = world->meshes[which],
                                     .transform = plan,
                                     .outline = which ? 0xffe9a090 : 0xffd83cff,
                                     .outline_width = which ? 1 : 1.6F,
                                     .flags = ORT_DRAW_ON_TOP});
    ort_draw(list, (OrtInstance){.mesh = ort_solid(ORT_SOLID_CONE),
                                 .transform = glms_scale(screen, ort_vec3(24, 70, 1)),
                                 .material.colour = 0x35c4ffff,
                                 .flags = ORT_DRAW_ON_TOP | ORT_DRAW_UNLIT});
}

static void draw_inset(const OrtSight *sight, float aspect, OrtDrawList *list)
{
    vec2s size = {{INSET_HEIGHT * ORT_SIGHT_WIDTH / ORT_SIGHT_HEIGHT, INSET_HEIGHT}};
    vec2s centre = {{aspect - size.x / 2 - 0.015F, 1 - list->foot - size.y / 2 - 0.015F}};
    gboolean over = sight->drawsegs > ORT_MOST_DRAWSEGS || sight->visplanes > ORT_MOST_VISPLANES;
    g_autofree char *counts =
        g_strdup_printf(_("%ssegs %d/%d · visplanes %d/%d"), over ? "⚠ " : "", sight->drawsegs,
                        ORT_MOST_DRAWSEGS, sight->visplanes, ORT_MOST_VISPLANES);

    ort_draw(list, (OrtInstance){.mesh = ort_solid(ORT_SOLID_SQUARE),
                                 .transform = ort_draw_cover(list, centre, size),
                                 .material.colour = ORT_WHITE,
                                 .outline = ORT_WHITE,
                                 .outline_width = 1.5F,
                                 .flags = ORT_DRAW_ON_TOP | ORT_DRAW_UNLIT,
                                 .material.texture = sight->picture});
    centre = (vec2s){{centre.x - 0.03F, centre.y - size.y / 2 - 0.025F}};
    ort_draw_label(list, (OrtLabel){.text = counts,
                                    .anchor = glms_vec3(ort_draw_cover(list, centre, size).col[3]),
                                    .size = 11,
                                    .colour = over ? 0xff8080ff : ORT_WHITE,
                                    .halo = ORT_BLACK,
                                    .flags = ORT_DRAW_ON_TOP});
}

void ort_level_draw(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list)
{
    OrtLevel level = ort_level_of(scene);
    const OrtLevelSession *session = level.session;
    const OrtWorld *world = ort_level_get_world(level);

    if (frame->camera == ort_level_plan_camera(level)) {
        ort_level_draw_plan(scene, list);
        return;
    }
    g_autofree OrtHeights *heights = ort_level_find_heights(level);
    OrtScenery scenery = ort_level_scenery(level, heights);
    gboolean walking = session->walking;
    gboolean finished = session->stage == ORT_STAGE_FINISHED && session->replay >= 100;

    if (!scene->model->lighting.has_background && (walking || !finished)) {
        list->background = STAGE_BACKGROUND;
        list->ink = 0xeef1f6ff;
    }
    for (guint i = 0; i < world->batches->len && finished; i++) {
        const OrtBatch *batch = &g_array_index(world->batches, OrtBatch, i);
        ort_draw(list, (OrtInstance){.mesh = batch->mesh,
                                     .transform = glms_mat4_identity(),
                                     .material.colour = ORT_WHITE,
                                     .pick = ort_pick(ORT_LEVEL_PICK_SURFACE, 0),
                                     .flags = batch->flags,
                                     .material.texture = batch->texture});
    }
    if (session->replay < 100)
        draw_replay(level.derived->sight, &scenery, list);
    else if (session->stage <= ORT_STAGE_PATH)
        ort_draw(list, (OrtInstance){.mesh = world->meshes[ORT_WORLD_WIRES],
                                     .transform = glms_mat4_identity(),
                                     .outline = 0x8fa3bdff,
                                     .outline_width = 1});
    else if (!finished)
        draw_fates(level, &scenery, list);
    if (finished || (session->stage == ORT_STAGE_THINGS && session->replay >= 100))
        draw_things(level, world, list);
    if (session->stage == ORT_STAGE_PATH)
        draw_path(level, list);
    const GArray *picks = level.derived->selection;
    for (guint i = picks->len - MIN(picks->len, MOST_OUTLINED); i < picks->len; i++)
        outline_pick(level, &scenery, g_array_index(picks, OrtPick, i), ORT_LEVEL_SELECTED, list);
    if (walking && session->overlay)
        draw_overlay(level, world, frame->aspect, list);
    if (walking && session->inset && frame->camera == 0)
        draw_inset(level.derived->sight, frame->aspect, list);
}
