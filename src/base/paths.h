/* Paths of local files, and the names of new ones. */
#pragma once

#include <glib.h>

/* A path or a file URI as an absolute path. A NULL folder is the current one. */
char *ort_path_absolute(const char *folder, const char *name);

/* Where an absolute path's symbolic links lead. Nothing need be there. */
char *ort_path_real(const char *path);

/* The folder that a file really is in. */
char *ort_path_real_folder(const char *path);

/* A path that leads to `path` from where `folder` really is. With none, it stays absolute. */
char *ort_path_relative(const char *folder, const char *path);

/* A text that is the same for all the names and links of one file. */
char *ort_path_identify(const char *path);

/* FALSE if either is NULL. */
gboolean ort_paths_are_same(const char *a, const char *b);

/* Only letters, digits, "_" and "-" are kept, so it names no other folder and needs no quoting. */
char *ort_name_make_safe(const char *name);
