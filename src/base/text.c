#include "base/text.h"

#include <math.h>
#include <string.h>

OrtNumberText ort_number_exact(double value)
{
    static const char *const formats[] = {"%.15g", "%.16g", "%.17g"};
    OrtNumberText number = {"-0.0"};

    /* "-0" would read back as the integer 0. */
    if (value == 0 && signbit(value))
        return number;
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_ascii_formatd(number.text, sizeof number.text, formats[i], value);
        if (g_ascii_strtod(number.text, NULL) == value)
            break;
    }
    return number;
}

OrtNumberText ort_number_brief(double value, int decimals)
{
    double scale = pow(10, decimals);
    OrtNumberText number;

    g_ascii_formatd(number.text, sizeof number.text, "%.12g", round(value * scale) / scale + 0.0);
    return number;
}

gboolean ort_number_parse(const char *text, double *value)
{
    g_autoptr(GString) plain = g_string_new(text);
    char *end;

    g_string_replace(plain, "−", "-", 1);
    g_string_replace(plain, ",", ".", 1);
    g_strstrip(plain->str);
    *value = g_ascii_strtod(plain->str, &end);
    return end != plain->str && *end == '\0' && isfinite(*value) && !strpbrk(plain->str, "xX");
}

double ort_number_tidy(double value)
{
    double rounded = round(value * 1e9) / 1e9 + 0.0;

    /* A third is not dust, and rounding it at every step would add up. */
    return fabs(rounded - value) <= 1e-13 * fmax(1, fabs(value)) ? rounded : value;
}

double ort_wrap_degrees(double degrees)
{
    return ort_number_tidy(degrees - 360 * ceil((degrees - 180) / 360));
}

char *ort_numbers_brief(const double *values, int count)
{
    GString *text = g_string_new("(");

    for (int i = 0; i < count; i++)
        g_string_append_printf(text, "%s%s", i ? ", " : "", ort_number_brief(values[i], 3).text);
    return g_string_free(g_string_append_c(text, ')'), FALSE);
}

char *ort_text_one_line(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *line = g_string_new(NULL);

    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        /* XML forbids the last two. */
        g_string_append_unichar(line, g_unichar_iscntrl(c) || c == 0xfffe || c == 0xffff ? ' ' : c);
    }
    return g_string_free(line, FALSE);
}

char *ort_text_excerpt(const char *text)
{
    enum {
        LONGEST = 48
    };
    g_autofree char *valid = g_utf8_make_valid(text, (gssize)strnlen(text, 4 * (gsize)LONGEST + 4));
    GString *excerpt = g_string_new(NULL);
    const char *at = valid;

    for (int i = 0; *at && i < LONGEST; i++, at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        g_string_append_unichar(excerpt, g_unichar_iscntrl(c) ? ' ' : c);
    }
    return g_string_free(g_string_append(excerpt, *at ? "…" : ""), FALSE);
}

int ort_text_line(const char *text, const char *at)
{
    int line = 1;

    for (; text < at; text++)
        line += *text == '\n' || (*text == '\r' && text[1] != '\n');
    return line;
}

char *ort_text_capitalise(const char *text)
{
    char first[8] = {0};

    g_unichar_to_utf8(g_unichar_totitle(g_utf8_get_char(text)), first);
    return g_strconcat(first, *text ? g_utf8_next_char(text) : "", NULL);
}
