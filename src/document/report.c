#include "document/report.h"

#include "base/error.h"
#include "base/text.h"
#include "document/scene.h"

/* Of a section, in the text for people. */
#define MOST_PRINTED_ROWS 500

void ort_row_clear(OrtRow *row)
{
    ort_image_unref(row->image);
    g_free(row->title);
    g_free(row->detail);
    g_free(row->address);
    for (int i = 0; i < ORT_ROW_CELLS; i++)
        g_free(row->cells[i].text);
}

char *ort_row_describe(const OrtRow *row, const char *separator)
{
    GString *text = g_string_new(row->title);

    for (int i = 0; i < ORT_ROW_CELLS; i++)
        if (row->cells[i].text)
            g_string_append_printf(text, " %s", row->cells[i].text);
    if (row->detail)
        g_string_append_printf(text, "%s%s", text->len > 0 ? separator : "", row->detail);
    return g_string_free(text, FALSE);
}

static guint count_lights(const OrtScene *scene)
{
    return scene->model->lighting.n_lights;
}

static void fill_light(const OrtScene *scene, guint index, OrtRow *row)
{
    row->title = g_strdup_printf(_("Light %u"), index + 1);
    row->detail = ort_numbers_brief(scene->model->lighting.lights[index].direction, 3);
    row->address = g_strdup_printf("%u", index + 1);
    row->colour = scene->model->lighting.lights[index].colour;
}

static const OrtReportSection lights = {.id = "lights",
                                        .title = N_("Flashlights"),
                                        .empty = N_("None: only a soft, even light"),
                                        .count = count_lights,
                                        .fill = fill_light};

const OrtReportSection *ort_report_find(const OrtScene *scene, const char *id)
{
    for (const OrtReportSection *section = scene->kind->sections; section->id; section++)
        if (g_str_equal(section->id, id))
            return section;
    return g_str_equal(lights.id, id) ? &lights : NULL;
}

static void print_section(GString *text, const OrtScene *scene, const OrtReportSection *section)
{
    guint count = section->count(scene);

    if (count == 0 && !section->empty)
        return;
    g_string_append_printf(text, "\n%s\n", _(section->title));
    if (count == 0)
        g_string_append_printf(text, "  %s\n", _(section->empty));
    for (guint i = 0; i < MIN(count, MOST_PRINTED_ROWS); i++) {
        g_auto(OrtRow) row = {0};
        section->fill(scene, i, &row);
        g_autofree char *described = ort_row_describe(&row, ": ");
        g_autoptr(GString) line = g_string_new(described);
        g_string_replace(line, "\n", "; ", 0);
        g_string_append_printf(text, "%c %*s%s\n", row.selected ? '*' : ' ', 2 * row.depth, "",
                               line->str);
    }
    if (count > MOST_PRINTED_ROWS)
        g_string_append_printf(text, _("  … %u in all\n"), count);
}

char *ort_report_text(const OrtScene *scene)
{
    g_autofree char *status = scene->kind->describe(scene);
    GString *text = g_string_new(NULL);

    g_string_printf(text, "%s: %s\n", _(scene->kind->label), status);
    if (scene->model->note)
        g_string_append_printf(text, "%s\n", scene->model->note);
    for (const OrtReportSection *section = scene->kind->sections; section->id; section++)
        if (!section->for_window)
            print_section(text, scene, section);
    print_section(text, scene, &lights);
    return g_string_free(text, FALSE);
}

JsonNode *ort_report_json(const OrtScene *scene)
{
    OrtWriter writer = ort_writer_begin(NULL, NULL);

    ort_write_string(&writer, "kind", scene->kind->name);
    scene->kind->summarise(scene, &writer);
    return ort_writer_finish(&writer, 0);
}
