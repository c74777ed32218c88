/* The IWADs and the engines that are installed on this computer. */
#pragma once

#include <glib.h>

/* The path of an IWAD that has maps named like this one, or NULL. DOOMWADDIR, DOOMWADPATH and the
 * usual folders are searched once. */
const char *ort_games_find_iwad(const char *map);

/* The command line that plays a map: with ORTHANT_DOOM_ENGINE, or else the first known engine that
 * reads its format. `wads` ends with NULL. */
char **ort_games_command(const char *iwad, const char *const *wads, const char *map,
                         gboolean is_udmf, GError **error);
