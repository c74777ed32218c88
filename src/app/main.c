#include <locale.h>

#include "app/application.h"
#include "config.h"
#include "document/error.h"

int main(int argc, char **argv)
{
    (void)setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, ORT_LOCALEDIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
    g_set_application_name(_("Orthant"));

    g_autoptr(GApplication) application = ort_application_new();
    return g_application_run(application, argc, argv);
}
