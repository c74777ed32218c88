/* orthant-cli: everything the window does to a scene, without a display. */
#include <stdio.h>

#include "base/error.h"
#include "base/program.h"
#include "cli/jobs.h"
#include "cli/verbs.h"
#include "config.h"
#include "kinds/kinds.h"

enum {
    EXIT_REFUSED = 1,
    EXIT_USAGE = 2
};

static void print_usage(void)
{
    g_print("%s\n\n", _("Usage: orthant-cli COMMAND [ARGUMENT…]"));
    for (const OrtVerb *verb = ort_verbs; verb->name; verb++)
        g_print("  %s %s\n      %s\n", verb->name, verb->synopsis, _(verb->summary));
    for (int i = 0; ort_kinds[i]; i++)
        for (const OrtJob *job = ort_kinds[i]->jobs; job && job->name; job++)
            g_print("  %s%s%s\n      %s\n", job->name, job->form & ORT_JOB_SERVES ? "" : " FILE ",
                    job->synopsis, _(job->summary));
    g_print("\n%s", _("KIND is one of:"));
    for (int i = 0; ort_kinds[i]; i++)
        g_print("%s %s", i ? "," : "", ort_kinds[i]->name);
    g_print("\n%s\n", _("“orthant-cli COMMAND --help” lists a command’s options."));
}

static gboolean dispatch(char **arguments, GError **error)
{
    const char *name = arguments[0];

    if (!name)
        return ort_fail_usage(error, _("Name a command; --help lists them"));
    if (g_strv_contains((const char *const[]){"--help", "-h", "help", NULL}, name)) {
        print_usage();
        return TRUE;
    }
    if (g_str_equal(name, "--version")) {
        g_print("orthant-cli %s\n", ORT_VERSION);
        return TRUE;
    }
    for (const OrtVerb *verb = ort_verbs; verb->name; verb++)
        if (g_str_equal(verb->name, name))
            return verb->run(verb, arguments, error);
    for (int i = 0; ort_kinds[i]; i++)
        for (const OrtJob *job = ort_kinds[i]->jobs; job && job->name; job++)
            if (g_str_equal(job->name, name))
                return ort_run_job(ort_kinds[i], job, arguments, error);
    return ort_fail_usage(error, _("There is no command “%s”; --help lists them"), name);
}

/* JSON is UTF-8 in any locale, and in the C locale GLib would print "?" for all but ASCII. */
static void print_output(const char *text)
{
    (void)fputs(text, stdout);
}

static void print_error(const char *text)
{
    (void)fputs(text, stderr);
}

/* A write that failed earlier may have left nothing to flush. */
static gboolean flush_output(GError **error)
{
    return (fflush(stdout) == 0 && !ferror(stdout)) ||
           ort_fail(error, _("Cannot write the result"));
}

int main(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;

    ort_program_init();
    g_set_prgname("orthant-cli");
    g_set_print_handler(print_output);
    g_set_printerr_handler(print_error);

    if (dispatch(argv + MIN(argc, 1), &error) && flush_output(&error))
        return 0;
    g_printerr("orthant-cli: %s\n", error->message);
    return error->domain == G_OPTION_ERROR || g_error_matches(error, ORT_ERROR, ORT_ERROR_USAGE)
               ? EXIT_USAGE
               : EXIT_REFUSED;
}
