/* What is wrong with a map in itself. */
#include "lib/doom/faults.h"

#include "base/error.h"
#include "base/hash.h"
#include "lib/doom/things.h"

#define MOST_FAULTS 500

static void clear_fault(gpointer fault)
{
    g_free(((OrtMapFault *)fault)->text);
}

GArray *ort_faults_new(void)
{
    GArray *faults = g_array_new(FALSE, FALSE, sizeof(OrtMapFault));

    g_array_set_clear_func(faults, clear_fault);
    return faults;
}

void ort_faults_add(GArray *faults, OrtBlame blame, const char *format, ...)
{
    va_list arguments;

    if (faults->len >= MOST_FAULTS)
        return;
    va_start(arguments, format);
    OrtMapFault fault = {g_strdup_vprintf(format, arguments), blame};
    va_end(arguments);
    g_array_append_val(faults, fault);
}

typedef struct {
    /* Its west end comes first, so these sort as spots do. */
    OrtSpot ends[2];
    int line;
} Stretch;

/* Whether they share more than a point of one straight line; `b` does not start before `a`. */
static gboolean overlap(const Stretch *a, const Stretch *b)
{
    return ort_spot_compare(&b->ends[0], &a->ends[1]) < 0 &&
           !ort_spot_equal(b->ends[0], b->ends[1]) &&
           ort_spot_side(a->ends[0], a->ends[1], b->ends[0]) == 0 &&
           ort_spot_side(a->ends[0], a->ends[1], b->ends[1]) == 0;
}

/* A sweep from west to east: each line is tried against those that start before its end. */
static void find_crossings(const OrtMap *map, GArray *faults)
{
    g_autoptr(GArray) sorted = g_array_new(FALSE, FALSE, sizeof(Stretch));

    for (int i = 0; i < (int)map->lines->len; i++) {
        OrtSpot a = ort_line_end(map, ort_map_line(map, i), 0);
        OrtSpot b = ort_line_end(map, ort_map_line(map, i), 1);
        gboolean rises = ort_spot_compare(&a, &b) <= 0;
        Stretch stretch = {{rises ? a : b, rises ? b : a}, i};
        g_array_append_val(sorted, stretch);
        if (ort_spot_equal(a, b))
            ort_faults_add(faults, (OrtBlame){ORT_BLAME_LINE, i}, _("Line %d has no length"), i);
    }
    g_array_sort(sorted, ort_spot_compare);
    const Stretch *all = &g_array_index(sorted, Stretch, 0);
    for (guint i = 0; i < sorted->len && faults->len < MOST_FAULTS; i++)
        for (guint j = i + 1;
             j < sorted->len && ort_spot_compare(&all[j].ends[0], &all[i].ends[1]) < 0; j++)
            if (ort_stretches_cross(all[i].ends[0], all[i].ends[1], all[j].ends[0], all[j].ends[1]))
                ort_faults_add(faults, (OrtBlame){ORT_BLAME_LINE, all[i].line},
                               _("Lines %d and %d cross"), all[i].line, all[j].line);
            else if (overlap(&all[i], &all[j]))
                ort_faults_add(faults, (OrtBlame){ORT_BLAME_LINE, all[i].line},
                               _("Lines %d and %d overlap"), all[i].line, all[j].line);
}

static guint64 hash_spot(OrtSpot spot)
{
    return ort_scramble(ort_scramble((guint64)llround(spot.x * 65536) + 1) +
                        (guint64)llround(spot.y * 65536));
}

/* A sector is closed if its sides arrive at each place as often as they leave it. */
static void check_sectors(const OrtMap *map, GArray *faults)
{
    g_autofree guint64 *balances = g_new0(guint64, map->sectors->len + 1);
    g_autofree double *areas = g_new0(double, map->sectors->len + 1);

    for (int i = 0; i < 2 * (int)map->lines->len; i++) {
        const OrtMapLine *line = ort_map_line(map, i / 2);
        areas[line->sides[i % 2].sector + 1] += ort_spot_side(
            ort_line_end(map, line, i % 2), ort_line_end(map, line, !(i % 2)), map->low);
        balances[line->sides[i % 2].sector + 1] += hash_spot(ort_line_end(map, line, i % 2)) -
                                                   hash_spot(ort_line_end(map, line, !(i % 2)));
    }
    for (int i = 0; i < (int)map->sectors->len; i++) {
        if (balances[i + 1] != 0)
            ort_faults_add(faults, (OrtBlame){ORT_BLAME_SECTOR, i}, _("Sector %d is not closed"),
                           i);
        else if (areas[i + 1] < -1)
            ort_faults_add(faults, (OrtBlame){ORT_BLAME_SECTOR, i}, _("Sector %d is inside out"),
                           i);
        if (ort_map_sector(map, i)->ceiling < ort_map_sector(map, i)->floor)
            ort_faults_add(faults, (OrtBlame){ORT_BLAME_SECTOR, i},
                           _("Sector %d has its ceiling below its floor"), i);
    }
}

static void check_things(const OrtMap *map, GArray *faults)
{
    int start = ort_map_find_start(map);

    if (start >= 0 && ort_map_sector_at(map, ort_map_thing(map, start)->at) == ORT_SOLID)
        ort_faults_add(faults, (OrtBlame){ORT_BLAME_THING, start},
                       _("The start is in solid space"));
    for (int i = 0; i < (int)map->things->len && !map->hexen && !map->udmf_namespace; i++)
        if (!ort_thing_type_find(map, ort_map_thing(map, i)->type)->number)
            ort_faults_add(faults, (OrtBlame){ORT_BLAME_THING, i, .fatal = TRUE},
                           _("Thing %d is of type %d, which DOOM lacks"), i,
                           ort_map_thing(map, i)->type);
}

static GArray *find_faults(const OrtMap *map)
{
    GArray *faults = ort_faults_new();

    check_sectors(map, faults);
    for (int i = 0; i < (int)map->lines->len; i++) {
        const OrtMapLine *line = ort_map_line(map, i);
        if (line->sides[0].sector == ORT_SOLID)
            ort_faults_add(faults, (OrtBlame){ORT_BLAME_LINE, i, .fatal = TRUE},
                           _("Line %d has no front side"), i);
        else if (ort_line_is_solid(line) && (line->flags & ORT_LINE_TWO_SIDED))
            ort_faults_add(faults, (OrtBlame){ORT_BLAME_LINE, i, .fatal = TRUE},
                           _("Line %d is flagged two-sided, but has one side"), i);
    }
    find_crossings(map, faults);
    check_things(map, faults);
    return faults;
}

const GArray *ort_map_get_faults(OrtMap *map)
{
    if (g_once_init_enter(&map->faults))
        g_once_init_leave(&map->faults, find_faults(map));
    return map->faults;
}
