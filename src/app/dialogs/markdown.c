#include "app/dialogs/markdown.h"

#include <md4c.h>
#include <string.h>

#define WIDEST_PICTURE 640
/* A table's cell is not wrapped narrower than so many characters. */
#define UNWRAPPED_CHARS 12

typedef struct {
    const char *folder;
    GCallback on_link;
    gpointer data;
    GtkBox *page;
    /* The block that is being read, as Pango markup. */
    GString *markup;
    /* The picture whose description that is, or NULL. */
    GtkWidget *picture;
    GtkGrid *table;
    int row;
    int column;
    /* Of the next item in an ordered list, or 0 in one with bullets. */
    unsigned number;
} Reader;

static GtkWidget *take_label(Reader *reader, const char *css_class)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                    "xalign", 0.0, "yalign", 0.0, "selectable", TRUE, NULL);

    gtk_label_set_markup(GTK_LABEL(label), g_strchomp(reader->markup->str));
    gtk_widget_add_css_class(label, css_class);
    g_signal_connect_swapped(label, "activate-link", reader->on_link, reader->data);
    g_string_truncate(reader->markup, 0);
    return label;
}

char *ort_markdown_anchor(const char *heading)
{
    GString *anchor = g_string_new(NULL);

    for (const char *at = heading; *at; at++)
        if (g_ascii_isalnum(*at) || *at == ' ' || *at == '-')
            g_string_append_c(anchor, (char)(*at == ' ' ? '-' : g_ascii_tolower(*at)));
    return g_string_free(anchor, FALSE);
}

static void add_heading(Reader *reader, unsigned level)
{
    GtkWidget *label = take_label(reader, level == 1   ? "title-1"
                                          : level == 2 ? "title-3"
                                                       : "heading");
    g_autofree char *anchor = ort_markdown_anchor(gtk_label_get_text(GTK_LABEL(label)));

    gtk_widget_set_name(label, anchor);
    gtk_box_append(reader->page, label);
}

static void add_item(Reader *reader)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    g_autofree char *mark =
        reader->number ? g_strdup_printf("%u.", reader->number++) : g_strdup("•");

    gtk_box_append(GTK_BOX(line), g_object_new(GTK_TYPE_LABEL, "label", mark, "yalign", 0.0, NULL));
    gtk_box_append(GTK_BOX(line), take_label(reader, "body"));
    gtk_box_append(reader->page, line);
}

static int enter_block(MD_BLOCKTYPE type, void *detail, void *data)
{
    Reader *reader = data;

    if (type == MD_BLOCK_OL || type == MD_BLOCK_UL)
        reader->number = type == MD_BLOCK_OL ? ((MD_BLOCK_OL_DETAIL *)detail)->start : 0;
    if (type == MD_BLOCK_TABLE) {
        reader->table = GTK_GRID(gtk_grid_new());
        gtk_box_append(reader->page, GTK_WIDGET(reader->table));
    }
    if (type == MD_BLOCK_TR) {
        reader->row++;
        reader->column = 0;
    }
    return 0;
}

static int leave_block(MD_BLOCKTYPE type, void *detail, void *data)
{
    Reader *reader = data;

    if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
        GtkWidget *cell = take_label(reader, type == MD_BLOCK_TH ? "head-cell" : "cell");
        gtk_label_set_width_chars(
            GTK_LABEL(cell),
            (int)MIN(strlen(gtk_label_get_text(GTK_LABEL(cell))), UNWRAPPED_CHARS));
        gtk_grid_attach(reader->table, cell, reader->column++, reader->row, 1, 1);
    } else if (type == MD_BLOCK_H) {
        add_heading(reader, ((MD_BLOCK_H_DETAIL *)detail)->level);
    } else if (type == MD_BLOCK_LI && reader->markup->len > 0) {
        add_item(reader);
    } else if (reader->markup->len > 0) {
        gtk_box_append(reader->page, take_label(reader, type == MD_BLOCK_CODE ? "code" : "body"));
    }
    return 0;
}

static void begin_picture(Reader *reader, const MD_ATTRIBUTE *source)
{
    g_autofree char *path =
        g_strdup_printf("%s/%.*s", reader->folder, (int)source->size, source->text);

    reader->picture = gtk_picture_new_for_resource(path);
    GdkPaintable *image = gtk_picture_get_paintable(GTK_PICTURE(reader->picture));
    int width = image ? MIN(gdk_paintable_get_intrinsic_width(image), WIDEST_PICTURE) : 0;
    if (image)
        gtk_widget_set_size_request(reader->picture, -1,
                                    (int)(width / gdk_paintable_get_intrinsic_aspect_ratio(image)));
    gtk_box_append(reader->page, reader->picture);
}

static void end_picture(Reader *reader)
{
    g_autofree char *description = NULL;

    pango_parse_markup(reader->markup->str, -1, 0, NULL, &description, NULL, NULL);
    gtk_picture_set_alternative_text(GTK_PICTURE(reader->picture), description);
    g_string_truncate(reader->markup, 0);
}

static const char *tag_of(MD_SPANTYPE type)
{
    static const char *const tags[] = {
        [MD_SPAN_EM] = "i", [MD_SPAN_STRONG] = "b", [MD_SPAN_A] = "a", [MD_SPAN_CODE] = "tt"};
    return type < G_N_ELEMENTS(tags) ? tags[type] : NULL;
}

static int enter_span(MD_SPANTYPE type, void *detail, void *data)
{
    Reader *reader = data;

    if (type == MD_SPAN_IMG) {
        begin_picture(reader, &((MD_SPAN_IMG_DETAIL *)detail)->src);
    } else if (type == MD_SPAN_A) {
        const MD_ATTRIBUTE *link = &((MD_SPAN_A_DETAIL *)detail)->href;
        g_autofree char *target = g_markup_escape_text(link->text, link->size);
        g_string_append_printf(reader->markup, "<a href=\"%s\">", target);
    } else if (tag_of(type)) {
        g_string_append_printf(reader->markup, "<%s>", tag_of(type));
    }
    return 0;
}

static int leave_span(MD_SPANTYPE type, void *detail, void *data)
{
    Reader *reader = data;

    if (type == MD_SPAN_IMG) {
        end_picture(reader);
    } else if (tag_of(type)) {
        g_string_append_printf(reader->markup, "</%s>", tag_of(type));
    }
    return 0;
}

static int add_text(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *data)
{
    g_autofree char *escaped = g_markup_escape_text(text, size);

    g_string_append(((Reader *)data)->markup, type == MD_TEXT_SOFTBR ? " " : escaped);
    return 0;
}

GtkWidget *ort_markdown_new(const char *text, const char *folder, GCallback on_link, gpointer data)
{
    static const MD_PARSER parser = {.flags = MD_FLAG_TABLES | MD_FLAG_NOHTML,
                                     .enter_block = enter_block,
                                     .leave_block = leave_block,
                                     .enter_span = enter_span,
                                     .leave_span = leave_span,
                                     .text = add_text};
    g_autoptr(GString) markup = g_string_new(NULL);
    GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);

    gtk_widget_add_css_class(page, "manual");
    md_parse(text, strlen(text), &parser,
             &(Reader){.folder = folder,
                       .on_link = on_link,
                       .data = data,
                       .page = GTK_BOX(page),
                       .markup = markup});
    return page;
}
