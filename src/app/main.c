#include "app/application.h"
#include "base/error.h"
#include "base/program.h"

int main(int argc, char **argv)
{
    ort_program_init();
    g_set_application_name(_("Orthant"));

    g_autoptr(GApplication) application = ort_application_new();
    return g_application_run(application, argc, argv);
}
