/* An XML document as a tree whose elements know where they stand in the text. */
#pragma once

#include <glib.h>

typedef struct OrtXml {
    struct OrtXml *parent;
    char *name;
    GHashTable *attributes;
    GString *text;
    GPtrArray *children;
    /* Offsets of its first byte, of its last tag, and of the byte after it. */
    gsize start;
    gsize last_tag;
    gsize end;
} OrtXml;

/* The result is a nameless parent of the root. Elements named `skipped` are left out. */
OrtXml *ort_xml_parse(const char *text, const char *skipped, GError **error);
void ort_xml_free(OrtXml *element);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtXml, ort_xml_free)

/* These take NULL for an element that is not there. */
const OrtXml *ort_xml_child(const OrtXml *element, const char *name);
int ort_xml_count(const OrtXml *element);
const char *ort_xml_attribute(const OrtXml *element, const char *key);

const OrtXml *ort_xml_nth(const OrtXml *element, int index);

/* Any text as an attribute's value, on one line. */
char *ort_xml_escape(const char *text);
