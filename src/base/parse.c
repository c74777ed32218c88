#include "base/parse.h"

#include <math.h>

#include "base/error.h"
#include "base/text.h"

gboolean ort_parse_number(const char *text, double least, double most, double *value,
                          GError **error)
{
    double number;

    if (text && ort_number_parse(text, &number) && number >= least && number <= most) {
        *value = number;
        return TRUE;
    }
    g_autofree char *shown = ort_text_excerpt(text ? text : "");
    return ort_fail(error, _("“%s” is not a number from %s to %s"), shown,
                    ort_number_exact(least).text, ort_number_exact(most).text);
}

gboolean ort_parse_coordinate(const char *text, double *value, GError **error)
{
    return ort_parse_number(text, -ORT_MAX_MAGNITUDE, ORT_MAX_MAGNITUDE, value, error);
}

gboolean ort_parse_int(const char *text, int least, int most, int *value, GError **error)
{
    double number;

    if (ort_parse_number(text, least, most, &number, NULL) && number == floor(number)) {
        *value = (int)number;
        return TRUE;
    }
    g_autofree char *shown = ort_text_excerpt(text ? text : "");
    if (most < least)
        return ort_fail(error, _("There is no number %s: the scene has none of these"), shown);
    return ort_fail(error, _("“%s” is not a whole number from %d to %d"), shown, least, most);
}

gboolean ort_parse_colour(const char *text, OrtColour *colour, GError **error)
{
    if (text && ort_colour_parse(text, colour))
        return TRUE;
    g_autofree char *shown = ort_text_excerpt(text ? text : "");
    return ort_fail(error, _("“%s” is not a colour such as #ff8800"), shown);
}

gboolean ort_parse_coordinates(const char *text, int count, double *values, GError **error)
{
    g_auto(GStrv) words = g_strsplit(text ? text : "", ",", -1);

    if ((int)g_strv_length(words) != count) {
        g_autofree char *shown = ort_text_excerpt(text ? text : "");
        return ort_fail(error,
                        ngettext("“%s” is not %d number",
                                 "“%s” is not %d numbers with commas between them", count),
                        shown, count);
    }
    for (int i = 0; i < count; i++)
        if (!ort_parse_coordinate(words[i], &values[i], error))
            return FALSE;
    return TRUE;
}
