/* Talks to other programs, some of which Debian keeps in /usr/games. */
#pragma once

#include <gio/gio.h>

typedef struct {
    GSubprocess *process;
    GDataInputStream *output;
} Peer;

/* The words are the program's name and its arguments, and end with NULL. It must be installed. */
Peer *peer_start(const char *const *words);
void peer_stop(Peer *peer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Peer, peer_stop)

G_GNUC_PRINTF(2, 3) void peer_say(Peer *peer, const char *format, ...);

/* Its lines up to the first that starts with `last`, that one included; with NULL, all of them. */
char *peer_listen(Peer *peer, const char *last);

/* Runs a program to its end, which must be a success, and returns the seconds that it took.
 * `output` may be NULL. */
double peer_run(const char *const *words, char **output);

/* It sorts them. */
double peer_median(double *values, int count);

#define FREEDOOM(number) "/usr/share/games/doom/freedoom" #number ".wad"
