/* What all tests share, the engines' too. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Turns ' into ", so that JSON is easy to write in C. */
char *test_json(const char *text);

/* A path in a folder that belongs to the running test.  */
char *test_path(const char *name);

char *test_read(const char *path);

GdkPixbuf *test_read_png(const char *path);

/* Writes a rotation that mixes all the axes. */
void test_random_rotation(GRand *random, double *rotation, int n);

#define assert_contains(text, words)                                                               \
    G_STMT_START                                                                                   \
    {                                                                                              \
        if (!strstr(text, words))                                                                  \
            g_error("%s: “%s” lacks “%s”", G_STRLOC, text, words);                                 \
    }                                                                                              \
    G_STMT_END
