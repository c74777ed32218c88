#include "lib/doom/movers.h"

#include "lib/doom/things.h"

/* An open door hangs so far below the ceiling beside it. */
#define LIP 4

/* Of the sectors beside one. */
typedef struct {
    OrtHeights lowest;
    OrtHeights highest;
    /* The lowest floor above its own. */
    int next_floor;
} Neighbours;

static Neighbours find_neighbours(const OrtMap *map, int index)
{
    Neighbours all = {{G_MAXINT, G_MAXINT}, {G_MININT, G_MININT}, G_MAXINT};
    const OrtSector *own = ort_map_sector(map, index);

    for (int i = 0; i < 2 * (int)map->lines->len; i++) {
        const OrtMapLine *line = ort_map_line(map, i / 2);
        int other = line->sides[!(i % 2)].sector;
        if (line->sides[i % 2].sector != index || other == ORT_SOLID || other == index)
            continue;
        const OrtSector *beside = ort_map_sector(map, other);
        all.lowest = (OrtHeights){MIN(all.lowest.floor, beside->floor),
                                  MIN(all.lowest.ceiling, beside->ceiling)};
        all.highest = (OrtHeights){MAX(all.highest.floor, beside->floor),
                                   MAX(all.highest.ceiling, beside->ceiling)};
        if (beside->floor > own->floor)
            all.next_floor = MIN(all.next_floor, beside->floor);
    }
    if (all.lowest.floor == G_MAXINT)
        all.lowest = all.highest = (OrtHeights){own->floor, own->ceiling};
    all.next_floor = all.next_floor == G_MAXINT ? own->floor : all.next_floor;
    return all;
}

static OrtHeights move(OrtHeights own, const Neighbours *beside, const OrtAction *action)
{
    switch (action->effect) {
    case ORT_EFFECT_OPEN:
        return (OrtHeights){own.floor, MAX(own.ceiling, beside->lowest.ceiling - LIP)};
    case ORT_EFFECT_CLOSE:
        return (OrtHeights){own.floor, MIN(own.ceiling, own.floor + action->amount)};
    case ORT_EFFECT_CEILING_TO_HIGHEST:
        return (OrtHeights){own.floor, MAX(own.ceiling, beside->highest.ceiling)};
    case ORT_EFFECT_FLOOR_TO_HIGHEST:
        own.floor = beside->highest.floor + action->amount;
        break;
    case ORT_EFFECT_FLOOR_TO_NEXT:
        own.floor = beside->next_floor;
        break;
    case ORT_EFFECT_FLOOR_TO_CEILING:
        own.floor = MIN(own.ceiling, beside->lowest.ceiling) + action->amount;
        break;
    case ORT_EFFECT_FLOOR_BY:
        own.floor += action->amount;
        break;
    default:
        own.floor = MIN(own.floor, beside->lowest.floor);
    }
    return (OrtHeights){MIN(own.floor, own.ceiling), own.ceiling};
}

gboolean ort_action_moves(const OrtAction *action, const OrtMap *map, const OrtMapLine *line,
                          int sector)
{
    if (action->effect == ORT_EFFECT_NONE || action->effect >= ORT_EFFECT_TELEPORT)
        return FALSE;
    return action->manual ? line->sides[1].sector == sector
                          : action->tag && ort_map_sector(map, sector)->tag == action->tag;
}

OrtEffect ort_map_work_sector(const OrtMap *map, int sector, OrtHeights *heights)
{
    OrtHeights own = {ort_map_sector(map, sector)->floor, ort_map_sector(map, sector)->ceiling};
    Neighbours beside = find_neighbours(map, sector);

    for (int i = 0; i < (int)map->lines->len; i++) {
        OrtAction action = ort_line_get_action(map, ort_map_line(map, i));
        if (!ort_action_moves(&action, map, ort_map_line(map, i), sector))
            continue;
        *heights = move(own, &beside, &action);
        if (heights->floor != own.floor || heights->ceiling != own.ceiling)
            return action.effect;
    }
    *heights = own;
    return ORT_EFFECT_NONE;
}

int ort_map_find_destination(const OrtMap *map, const OrtMapLine *line)
{
    int thing_tag = map->hexen ? line->args[0] : 0;
    int sector_tag = map->hexen ? line->args[1] : line->tag;

    for (int i = 0; i < (int)map->things->len && (thing_tag || sector_tag); i++) {
        const OrtThing *thing = ort_map_thing(map, i);
        if (thing_tag ? thing->tag != thing_tag : thing->type != ORT_TELEPORT_DESTINATION)
            continue;
        int sector = ort_map_sector_at(map, thing->at);
        if (sector != ORT_SOLID && (thing_tag || ort_map_sector(map, sector)->tag == sector_tag))
            return i;
    }
    return -1;
}
