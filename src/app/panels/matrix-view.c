/* A matrix of 65 x 65 would be too many widgets, so a few entries show a part that scrolls. One
 * changed entry is seldom a rigid motion, so typing is kept until Enter or Apply. */
#include "app/panels/matrix-view.h"

#include "app/panels/expression.h"
#include "app/window/widgets.h"
#include "base/error.h"
#include "base/parse.h"
#include "base/text.h"
#include "config.h"
#include "document/running.h"
#include "lib/geometry/spectral.h"

#define SHOWN 9
/* From so many dimensions on, the entries have less room. */
#define DENSE 5

struct _OrtMatrixView {
    OrtBound parent_instance;
    GtkLabel *name;
    GtkLabel *message;
    GtkWidget *apply_buttons;
    GtkWidget *nearest_button;
    GtkLabel *meaning;
    GtkWidget *vacancy;
    GtkWidget *body;
    GtkGrid *grid;
    GtkScrollbar *row_bar;
    GtkScrollbar *column_bar;

    GtkWidget *entries[SHOWN][SHOWN];
    /* Its n is 0 while nothing is selected. */
    OrtPose *pose;
    /* The text that was typed, by row x size + column. */
    GHashTable *typed;
    /* The exact matrix that the typing belongs to. */
    char *source;
    /* What to offer for a matrix that was refused, or NULL. */
    char *nearest;
    gboolean showing;
};

G_DEFINE_FINAL_TYPE(OrtMatrixView, ort_matrix_view, ORT_TYPE_BOUND)

static int first_of(GtkScrollbar *bar)
{
    return (int)(gtk_adjustment_get_value(gtk_scrollbar_get_adjustment(bar)) + 0.5);
}

static gpointer key_of(OrtMatrixView *self, int row, int column)
{
    return GINT_TO_POINTER(row * (self->pose->n + 1) + column);
}

static void show_message(OrtMatrixView *self, const char *text, gboolean bad)
{
    gtk_label_set_text(self->message, text ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(self->message), text != NULL);
    gtk_widget_set_visible(self->nearest_button, FALSE);
    gtk_widget_set_css_classes(GTK_WIDGET(self->message),
                               (const char *[]){bad ? "error" : "dim-label", NULL});
}

static void show_header(OrtMatrixView *self, int column, int row, int index, gboolean visible)
{
    GtkWidget *label = gtk_grid_get_child_at(self->grid, column, row);
    g_autofree char *text = index < self->pose->n ? g_strdup_printf("%d", index + 1)
                                                  : g_strdup(row == 0 ? _("move") : "");

    gtk_label_set_text(GTK_LABEL(label), text);
    gtk_widget_set_visible(label, visible);
}

static void show_entry(OrtMatrixView *self, GtkWidget *entry, int row, int column)
{
    const char *typed = g_hash_table_lookup(self->typed, key_of(self, row, column));
    OrtNumberText number =
        ort_number_brief(ort_pose_entry(self->pose, row, column), self->pose->n < DENSE ? 3 : 2);
    const char *text = typed ? typed : number.text;
    g_autofree char *name = g_strdup_printf(_("Row %d, column %d"), row + 1, column + 1);

    if (!g_str_equal(gtk_editable_get_text(GTK_EDITABLE(entry)), text))
        gtk_editable_set_text(GTK_EDITABLE(entry), text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    ort_widget_set_css_class(entry, "typed", typed != NULL);
}

static void show_entries(OrtMatrixView *self)
{
    int size = self->pose->n + 1;
    int top = first_of(self->row_bar);
    int left = first_of(self->column_bar);

    self->showing = TRUE;
    for (int i = 0; i < SHOWN; i++) {
        show_header(self, 0, i + 1, top + i, i < size);
        show_header(self, i + 1, 0, left + i, i < size);
        for (int j = 0; j < SHOWN; j++) {
            gboolean inside = top + i < size && left + j < size;
            gtk_widget_set_visible(self->entries[i][j], inside);
            if (inside)
                show_entry(self, self->entries[i][j], top + i, left + j);
        }
    }
    self->showing = FALSE;
    gtk_widget_set_sensitive(self->apply_buttons, g_hash_table_size(self->typed) > 0);
}

static void revert(OrtMatrixView *self)
{
    g_hash_table_remove_all(self->typed);
    show_message(self, NULL, FALSE);
    show_entries(self);
}

static void offer_nearest(OrtMatrixView *self, const char *refused)
{
    g_autofree OrtPose *pose = g_new(OrtPose, 1);

    if (ort_pose_parse(pose, self->pose->n, refused, NULL) || pose->n == 0)
        return;
    ort_rotation_find_nearest(pose->rotation, pose->n);
    g_free(self->nearest);
    self->nearest = ort_pose_format(pose, ORT_MATRIX_ROWS);
    gtk_widget_set_visible(self->nearest_button, TRUE);
}

static void set_matrix(OrtMatrixView *self, const char *text)
{
    g_autofree char *line = g_strconcat("matrix=", text, NULL);
    g_autoptr(GError) error = NULL;

    if (!ort_bound_get_document(self))
        return;
    if (ort_document_run(ort_bound_get_document(self), line, &error)) {
        revert(self);
        return;
    }
    show_message(self, error->message, TRUE);
    offer_nearest(self, text);
}

static void use_nearest(OrtMatrixView *self)
{
    set_matrix(self, self->nearest);
}

/* Entries that were not typed in keep all their digits. */
static void apply(OrtMatrixView *self)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    int size = self->pose->n + 1;

    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            const char *typed = g_hash_table_lookup(self->typed, key_of(self, row, column));
            double value = ort_pose_entry(self->pose, row, column);
            g_autofree char *number = typed ? ort_expression_evaluate(typed) : NULL;
            if (typed && !ort_parse_coordinate(number, &value, &error)) {
                show_message(self, error->message, TRUE);
                return;
            }
            /* Left to the parser, a translation typed here would be read as a transposed matrix. */
            if (row == size - 1 && value != (column == row)) {
                show_message(self, _("The matrix’s last row must be zeros and then 1"), TRUE);
                return;
            }
            g_string_append_printf(text, "%s%c", ort_number_exact(value).text,
                                   column == size - 1 ? '\n' : ' ');
        }
    }
    set_matrix(self, text->str);
}

static void on_typed(GtkEditable *entry, OrtMatrixView *self)
{
    int row, column;

    if (self->showing)
        return;
    gtk_grid_query_child(self->grid, GTK_WIDGET(entry), &column, &row, NULL, NULL);
    g_hash_table_insert(
        self->typed,
        key_of(self, first_of(self->row_bar) + row - 1, first_of(self->column_bar) + column - 1),
        g_strdup(gtk_editable_get_text(entry)));
    show_entries(self);
}

static gboolean on_key(OrtMatrixView *self, guint keyval)
{
    if (keyval != GDK_KEY_Escape)
        return FALSE;
    revert(self);
    ort_bound_focus_view(self);
    return TRUE;
}

static gboolean on_scroll(OrtMatrixView *self, double dx, double dy)
{
    gtk_adjustment_set_value(gtk_scrollbar_get_adjustment(self->row_bar),
                             first_of(self->row_bar) + dy);
    gtk_adjustment_set_value(gtk_scrollbar_get_adjustment(self->column_bar),
                             first_of(self->column_bar) + dx);
    return self->pose->n >= SHOWN;
}

static void copy(OrtMatrixView *self, OrtMatrixStyle style)
{
    g_autofree char *text = ort_pose_format(self->pose, style);

    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
    show_message(self,
                 style == ORT_MATRIX_ROWS ? _("Copied, row by row") : _("Copied, column by column"),
                 FALSE);
}

static void copy_rows(OrtMatrixView *self)
{
    copy(self, ORT_MATRIX_ROWS);
}

static void copy_list(OrtMatrixView *self)
{
    copy(self, ORT_MATRIX_LIST);
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(OrtMatrixView) self = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);

    if (text)
        set_matrix(self, text);
    else if (ort_bound_get_document(self))
        show_message(self, _("The clipboard holds no text"), TRUE);
}

static void paste(OrtMatrixView *self)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(self)), NULL, on_pasted,
                                  g_object_ref(self));
}

static void ort_matrix_view_update(OrtBound *bound, const OrtScene *scene, OrtChange change)
{
    OrtMatrixView *self = ORT_MATRIX_VIEW(bound);
    GtkScrollbar *bars[] = {self->row_bar, self->column_bar};
    g_autofree char *name = NULL;
    g_autoptr(GError) error = NULL;

    if (change == ORT_CHANGED_CAMERA)
        return;
    if (!scene->kind->get_pose(scene, self->pose, &name, &error))
        self->pose->n = 0;
    int n = self->pose->n;
    g_autofree char *rotation = g_compute_checksum_for_data(
        G_CHECKSUM_MD5, (const guchar *)self->pose->rotation, sizeof(double) * n * n);
    g_autofree char *position = ort_value_numbers(self->pose->position, n);
    g_autofree char *source =
        g_strjoin(" ", rotation, position, error ? error->message : name, NULL);

    /* Typing is kept for as long as the matrix that it changes stays the same. */
    if (g_strcmp0(source, self->source) == 0)
        return;
    g_free(self->source);
    self->source = g_steal_pointer(&source);
    for (gsize i = 0; i < G_N_ELEMENTS(bars); i++) {
        gtk_adjustment_configure(gtk_scrollbar_get_adjustment(bars[i]),
                                 CLAMP(first_of(bars[i]), 0, MAX(n + 1 - SHOWN, 0)), 0,
                                 MAX(n + 1, SHOWN), 1, SHOWN - 1, SHOWN);
        gtk_widget_set_visible(GTK_WIDGET(bars[i]), n >= SHOWN);
    }
    revert(self);
    g_autofree char *meaning = error ? NULL : ort_pose_describe(self->pose);
    gtk_label_set_text(self->name, error ? "" : name);
    gtk_label_set_text(self->meaning, error ? "" : meaning);
    gtk_label_set_text(GTK_LABEL(self->vacancy), error ? error->message : "");
    gtk_widget_set_visible(self->vacancy, error != NULL);
    gtk_widget_set_visible(self->body, !error);
    ort_widget_set_css_class(self, "dense", n >= DENSE);
}

static void ort_matrix_view_finalize(GObject *object)
{
    OrtMatrixView *self = ORT_MATRIX_VIEW(object);

    g_free(self->pose);
    g_free(self->source);
    g_free(self->nearest);
    g_hash_table_unref(self->typed);
    G_OBJECT_CLASS(ort_matrix_view_parent_class)->finalize(object);
}

static void ort_matrix_view_class_init(OrtMatrixViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = ort_matrix_view_finalize;
    ORT_BOUND_CLASS(class)->update = ort_matrix_view_update;
    gtk_widget_class_set_css_name(widget_class, "matrixview");
    gtk_widget_class_set_template_from_resource(widget_class, ORT_RESOURCES "/ui/matrix-view.ui");
    gtk_widget_class_bind_template_child(widget_class, OrtMatrixView, name);
    gtk_widget_class_bind_template_child(widget_class, OrtMatrixView, message);
    gtk_widget_class_bind_template_child(widget_class, OrtMatrixView, nearest_button);
    gtk_widget_class_bind_template_child(widget_class, OrtMatrixView, meaning);
    gtk_widget_class_bind_template_child(widget_class, OrtMatrixView, vacancy);
    gtk_widget_class_bind_template_callback(widget_class, use_nearest);
    gtk_widget_class_bind_template_child(widget_class, OrtMatrixView, apply_buttons);
    gtk_widget_class_bind_template_child(widget_class, OrtMatrixView, body);
    gtk_widget_class_bind_template_child(widget_class, OrtMatrixView, grid);
    gtk_widget_class_bind_template_child(widget_class, OrtMatrixView, row_bar);
    gtk_widget_class_bind_template_child(widget_class, OrtMatrixView, column_bar);
    gtk_widget_class_bind_template_callback(widget_class, apply);
    gtk_widget_class_bind_template_callback(widget_class, revert);
    gtk_widget_class_bind_template_callback(widget_class, copy_rows);
    gtk_widget_class_bind_template_callback(widget_class, copy_list);
    gtk_widget_class_bind_template_callback(widget_class, paste);
    gtk_widget_class_bind_template_callback(widget_class, on_key);
    gtk_widget_class_bind_template_callback(widget_class, on_scroll);
    gtk_widget_class_bind_template_callback(widget_class, show_entries);
}

static void ort_matrix_view_init(OrtMatrixView *self)
{
    self->pose = g_new0(OrtPose, 1);
    self->typed = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int i = 0; i < SHOWN; i++) {
        gtk_grid_attach(self->grid, gtk_label_new(NULL), 0, i + 1, 1, 1);
        gtk_grid_attach(self->grid, gtk_label_new(NULL), i + 1, 0, 1, 1);
        for (int j = 0; j < SHOWN; j++) {
            GtkWidget *entry =
                g_object_new(GTK_TYPE_ENTRY, "width-chars", 2, "max-width-chars", 6, "xalign", 0.5,
                             "hexpand", TRUE, "enable-undo", FALSE, NULL);
            self->entries[i][j] = entry;
            g_signal_connect(entry, "changed", G_CALLBACK(on_typed), self);
            g_signal_connect_swapped(entry, "activate", G_CALLBACK(apply), self);
            gtk_grid_attach(self->grid, entry, j + 1, i + 1, 1, 1);
        }
    }
}
