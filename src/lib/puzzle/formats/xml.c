#include "lib/puzzle/formats/xml.h"

#include <string.h>

#include "base/error.h"
#include "base/text.h"

#define MAX_DEPTH 256
#define MAX_ELEMENTS 200000

typedef struct {
    OrtXml *open;
    const char *skipped;
    /* How much the parser has been given, and where the latest tag began. */
    gsize fed;
    gsize tag;
    int depth;
    /* The depth at which skipping began, or 0. */
    int skipping;
    int count;
} Parsing;

void ort_xml_free(OrtXml *element)
{
    g_free(element->name);
    g_hash_table_unref(element->attributes);
    g_string_free(element->text, TRUE);
    g_ptr_array_unref(element->children);
    g_free(element);
}

static OrtXml *new_element(OrtXml *parent, const char *name)
{
    OrtXml *element = g_new(OrtXml, 1);

    *element = (OrtXml){
        parent, g_strdup(name), g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        g_string_new(NULL), g_ptr_array_new_with_free_func((GDestroyNotify)ort_xml_free)};
    if (parent)
        g_ptr_array_add(parent->children, element);
    return element;
}

static void on_start(GMarkupParseContext *context, const char *name, const char **keys,
                     const char **values, gpointer data, GError **error)
{
    Parsing *parsing = data;

    parsing->depth++;
    if (!parsing->skipping && g_str_equal(name, parsing->skipped))
        parsing->skipping = parsing->depth;
    if (parsing->skipping)
        return;
    if (parsing->depth > MAX_DEPTH || ++parsing->count > MAX_ELEMENTS) {
        ort_refuse(error, _("The XML has more than %d elements, or nests more than %d deep"),
                   MAX_ELEMENTS, MAX_DEPTH);
        return;
    }
    parsing->open = new_element(parsing->open, name);
    parsing->open->start = parsing->tag;
    for (; *keys; keys++, values++)
        g_hash_table_insert(parsing->open->attributes, g_strdup(*keys), g_strdup(*values));
}

static void on_end(GMarkupParseContext *context, const char *name, gpointer data, GError **error)
{
    Parsing *parsing = data;

    if (!parsing->skipping) {
        parsing->open->last_tag = parsing->tag;
        parsing->open->end = parsing->fed;
        parsing->open = parsing->open->parent;
    }
    if (parsing->skipping == parsing->depth--)
        parsing->skipping = 0;
}

static void on_text(GMarkupParseContext *context, const char *text, gsize length, gpointer data,
                    GError **error)
{
    Parsing *parsing = data;

    if (!parsing->skipping)
        g_string_append_len(parsing->open->text, text, (gssize)length);
}

const OrtXml *ort_xml_child(const OrtXml *element, const char *name)
{
    for (guint i = 0; element && i < element->children->len; i++)
        if (g_str_equal(((OrtXml *)g_ptr_array_index(element->children, i))->name, name))
            return g_ptr_array_index(element->children, i);
    return NULL;
}

int ort_xml_count(const OrtXml *element)
{
    return element ? (int)element->children->len : 0;
}

const OrtXml *ort_xml_nth(const OrtXml *element, int index)
{
    return g_ptr_array_index(element->children, index);
}

const char *ort_xml_attribute(const OrtXml *element, const char *key)
{
    return element ? g_hash_table_lookup(element->attributes, key) : NULL;
}

OrtXml *ort_xml_parse(const char *text, const char *skipped, GError **error)
{
    static const GMarkupParser parser = {
        .start_element = on_start, .end_element = on_end, .text = on_text};
    g_autoptr(OrtXml) root = new_element(NULL, "");
    g_autoptr(GError) failure = NULL;
    Parsing parsing = {.open = root, .skipped = skipped};
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, &parsing, NULL);

    /* GMarkup tells no offsets, so it is fed from one "<" or ">" to the next. */
    while (text[parsing.fed] && !failure) {
        gsize from = parsing.fed;

        parsing.fed += strcspn(text + from, "<>");
        if (text[parsing.fed] == '<')
            parsing.tag = parsing.fed;
        parsing.fed += text[parsing.fed] != '\0';
        g_markup_parse_context_parse(context, text + from, (gssize)(parsing.fed - from), &failure);
    }
    if (failure || !g_markup_parse_context_end_parse(context, &failure)) {
        /* GLib may quote half of a letter. */
        g_autofree char *message = g_utf8_make_valid(failure->message, -1);
        ort_refuse(error, "%s", message);
        return NULL;
    }
    return g_steal_pointer(&root);
}

char *ort_xml_escape(const char *text)
{
    g_autofree char *line = ort_text_one_line(text);
    return g_markup_escape_text(line, -1);
}
