#include "base/program.h"

#include <libintl.h>
#include <locale.h>

#include "config.h"

char *ort_program_path(const char *name)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(program ? program : ".");

    return g_build_filename(folder, name, NULL);
}

void ort_program_init(void)
{
    g_autofree char *built = ort_program_path("po");

    (void)setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, g_file_test(built, G_FILE_TEST_IS_DIR) ? built : ORT_LOCALEDIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
