#include "lib/doom/udmf/syntax.h"

#include <string.h>

#include "base/error.h"
#include "base/text.h"

gboolean ort_udmf_word_is(OrtUdmfWord word, const char *text)
{
    return word.length > 0 && g_ascii_tolower(*word.start) == *text &&
           g_ascii_strncasecmp(word.start, text, word.length) == 0 && !text[word.length];
}

gboolean ort_udmf_fail(OrtUdmfScanner *scanner, const char *at, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (!scanner->failed)
        ort_refuse(scanner->error, _("Line %d: %s"), ort_text_line(scanner->text, at), message);
    scanner->failed = TRUE;
    return FALSE;
}

static void skip_blanks(OrtUdmfScanner *scanner)
{
    for (;;) {
        while (g_ascii_isspace(*scanner->at))
            scanner->at++;
        if (scanner->at[0] != '/' || (scanner->at[1] != '/' && scanner->at[1] != '*'))
            return;
        const char *closer = scanner->at[1] == '*' ? "*/" : "\n";
        const char *end = strstr(scanner->at + 2, closer);
        scanner->at = end ? end + strlen(closer) : strchr(scanner->at, '\0');
    }
}

static gboolean take_sign(OrtUdmfScanner *scanner, char sign)
{
    skip_blanks(scanner);
    if (*scanner->at != sign)
        return FALSE;
    scanner->at++;
    return TRUE;
}

static gboolean expect(OrtUdmfScanner *scanner, const char *wanted)
{
    g_autofree char *found = g_strndup(scanner->at, strcspn(scanner->at, "\r\n"));
    g_autofree char *shown = ort_text_excerpt(found);

    return *scanner->at
               ? ort_udmf_fail(scanner, scanner->at, _("There should be %s at “%s”"), wanted, shown)
               : ort_udmf_fail(scanner, scanner->at, _("The text ends where there should be %s"),
                               wanted);
}

static gboolean take_name(OrtUdmfScanner *scanner, OrtUdmfWord *name)
{
    skip_blanks(scanner);
    name->start = scanner->at;
    while (g_ascii_isalnum(*scanner->at) || *scanner->at == '_')
        scanner->at++;
    name->length = (int)(scanner->at - name->start);
    return name->length > 0 || expect(scanner, _("a name"));
}

/* With its semicolon. */
static gboolean take_value(OrtUdmfScanner *scanner, OrtUdmfWord *value)
{
    skip_blanks(scanner);
    value->start = scanner->at;
    if (*scanner->at == '"') {
        for (scanner->at++; *scanner->at && *scanner->at != '"'; scanner->at++)
            scanner->at += scanner->at[0] == '\\' && scanner->at[1];
        if (!take_sign(scanner, '"'))
            return ort_udmf_fail(scanner, value->start, _("This string is never closed"));
    } else {
        scanner->at += strcspn(scanner->at, "{}();\"'/= \t\r\n");
    }
    value->length = (int)(scanner->at - value->start);
    if (value->length == 0)
        return expect(scanner, _("a value"));
    return take_sign(scanner, ';') || expect(scanner, "“;”");
}

gboolean ort_udmf_scan(OrtUdmfScanner *scanner, OrtUdmfWord *name, GArray *assignments)
{
    OrtUdmfAssignment assignment;

    g_array_set_size(assignments, 0);
    skip_blanks(scanner);
    if (scanner->failed || !*scanner->at || !take_name(scanner, name))
        return FALSE;
    if (take_sign(scanner, '=')) {
        assignment.key = *name;
        name->length = 0;
        if (take_value(scanner, &assignment.value))
            g_array_append_val(assignments, assignment);
        return !scanner->failed;
    }
    if (!take_sign(scanner, '{'))
        return expect(scanner, _("“=” or “{”"));
    while (!take_sign(scanner, '}')) {
        if (!take_name(scanner, &assignment.key) ||
            !(take_sign(scanner, '=') || expect(scanner, "“=”")) ||
            !take_value(scanner, &assignment.value))
            return FALSE;
        g_array_append_val(assignments, assignment);
    }
    return TRUE;
}

void ort_udmf_append(GString *text, const OrtUdmfAssignment *assignment)
{
    g_string_append_len(text, assignment->key.start, assignment->key.length);
    g_string_append(text, " = ");
    g_string_append_len(text, assignment->value.start, assignment->value.length);
    g_string_append(text, ";\n");
}
