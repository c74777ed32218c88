#include "lib/puzzle/formats/plate.h"

#include <archive.h>
#include <archive_entry.h>
#include <math.h>

#include "base/error.h"
#include "base/text.h"
#include "lib/puzzle/formats/xml.h"

/* In millimetres, between two pieces. */
#define SPACING 5
/* A row is at most this much wider than a square of the pieces' area. */
#define ROW_SLACK 1.15
#define XML_HEAD "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
#define MODEL_PATH "3D/3dmodel.model"
/* The pieces' objects follow it. */
#define COLOURS_ID 1

static const char content_types[] =
    XML_HEAD "<Types xmlns=\"http://schemas.openxmlformats.org/package/2006/content-types\">"
             "<Default Extension=\"rels\" "
             "ContentType=\"application/vnd.openxmlformats-package.relationships+xml\"/>"
             "<Default Extension=\"model\" "
             "ContentType=\"application/vnd.ms-package.3dmanufacturing-3dmodel+xml\"/></Types>\n";
static const char relationships[] = XML_HEAD
    "<Relationships xmlns=\"http://schemas.openxmlformats.org/package/2006/relationships\">"
    "<Relationship Id=\"model\" Target=\"/" MODEL_PATH "\" "
    "Type=\"http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel\"/></Relationships>\n";

static void append_named(GString *xml, const char *element, const OrtPiece *piece)
{
    g_autofree char *name = ort_xml_escape(piece->name);

    g_string_append_printf(xml, "<%s name=\"%s\"", element, name);
}

/* Its bounding box begins at the origin. */
static void append_mesh(GString *xml, const OrtMesh *mesh)
{
    const guint32 *indices = (const guint32 *)mesh->indices->data;

    g_string_append(xml, "<mesh><vertices>\n");
    for (guint i = 0; i < mesh->vertices->len; i++) {
        vec3s at =
            glms_vec3_sub(g_array_index(mesh->vertices, OrtVertex, i).position, mesh->bounds.low);
        g_string_append_printf(xml, "<vertex x=\"%s\" y=\"%s\" z=\"%s\"/>\n",
                               ort_number_brief(at.x, 4).text, ort_number_brief(at.y, 4).text,
                               ort_number_brief(at.z, 4).text);
    }
    g_string_append(xml, "</vertices><triangles>\n");
    for (guint i = 0; i < mesh->indices->len; i += 3)
        g_string_append_printf(xml, "<triangle v1=\"%u\" v2=\"%u\" v3=\"%u\"/>\n", indices[i],
                               indices[i + 1], indices[i + 2]);
    g_string_append(xml, "</triangles></mesh>");
}

/* Shelf packing, in rows that make the whole about square. */
static void append_build(GString *xml, const vec3s *sizes, int count)
{
    double area = 0, x = 0, y = 0, depth = 0;

    for (int i = 0; i < count; i++)
        area += (sizes[i].x + SPACING) * (sizes[i].y + SPACING);
    g_string_append(xml, "<build>\n");
    for (int i = 0; i < count; i++) {
        if (x > 0 && x + sizes[i].x > ROW_SLACK * sqrt(area)) {
            y += depth + SPACING;
            x = depth = 0;
        }
        g_string_append_printf(xml,
                               "<item objectid=\"%d\" transform=\"1 0 0 0 1 0 0 0 1 %s %s 0\"/>\n",
                               COLOURS_ID + 1 + i, ort_number_brief(x + SPACING, 3).text,
                               ort_number_brief(y + SPACING, 3).text);
        x += sizes[i].x + SPACING;
        depth = fmax(depth, sizes[i].y);
    }
    g_string_append(xml, "</build>\n");
}

static char *format_model(const OrtPuzzle *puzzle, OrtPrintSizes print)
{
    GString *xml = g_string_new(
        XML_HEAD "<model unit=\"millimeter\" "
                 "xmlns=\"http://schemas.microsoft.com/3dmanufacturing/core/2015/02\">\n"
                 "<resources>\n<basematerials id=\"" G_STRINGIFY(COLOURS_ID) "\">\n");
    vec3s sizes[ORT_PUZZLE_MAX_PIECES];
    int count = ort_puzzle_count(puzzle);

    for (int i = 0; i < count; i++) {
        append_named(xml, "base", ort_puzzle_piece(puzzle, i));
        g_string_append_printf(xml, " displaycolor=\"#%06X\"/>\n",
                               ort_puzzle_piece(puzzle, i)->colours[0] >> 8);
    }
    g_string_append(xml, "</basematerials>\n");
    for (int i = 0; i < count; i++) {
        g_autoptr(OrtFigure) laid =
            ort_figure_lay_on_best_face(ort_puzzle_piece(puzzle, i)->figure);
        g_autoptr(OrtMesh) mesh = ort_figure_print_mesh(laid, print);
        sizes[i] = glms_vec3_sub(mesh->bounds.high, mesh->bounds.low);
        append_named(xml, "object", ort_puzzle_piece(puzzle, i));
        g_string_append_printf(xml, " id=\"%d\" type=\"model\" pid=\"%d\" pindex=\"%d\">",
                               COLOURS_ID + 1 + i, COLOURS_ID, i);
        append_mesh(xml, mesh);
        g_string_append(xml, "</object>\n");
    }
    g_string_append(xml, "</resources>\n");
    append_build(xml, sizes, count);
    return g_string_free(g_string_append(xml, "</model>\n"), FALSE);
}

static la_ssize_t append_bytes(struct archive *zip, void *bytes, const void *data, size_t size)
{
    g_byte_array_append(bytes, data, size);
    return (la_ssize_t)size;
}

static gboolean add_file(struct archive *zip, const char *path, const char *text)
{
    struct archive_entry *entry = archive_entry_new();

    archive_entry_set_pathname(entry, path);
    archive_entry_set_size(entry, (la_int64_t)strlen(text));
    archive_entry_set_mode(entry, AE_IFREG | 0644);
    gboolean added = archive_write_header(zip, entry) == ARCHIVE_OK &&
                     archive_write_data(zip, text, strlen(text)) >= 0;
    archive_entry_free(entry);
    return added;
}

GBytes *ort_plate_format(const OrtPuzzle *puzzle, OrtPrintSizes sizes, GError **error)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    g_autofree char *model = format_model(puzzle, sizes);
    struct archive *zip = archive_write_new();

    archive_write_set_format_zip(zip);
    archive_write_set_bytes_in_last_block(zip, 1);
    gboolean written = archive_write_open(zip, bytes, NULL, append_bytes, NULL) == ARCHIVE_OK &&
                       add_file(zip, "[Content_Types].xml", content_types) &&
                       add_file(zip, "_rels/.rels", relationships) &&
                       add_file(zip, MODEL_PATH, model) && archive_write_close(zip) == ARCHIVE_OK;
    if (!written)
        ort_refuse(error, _("The 3MF could not be packed: %s"), archive_error_string(zip));
    archive_write_free(zip);
    return written ? g_byte_array_free_to_bytes(g_steal_pointer(&bytes)) : NULL;
}
