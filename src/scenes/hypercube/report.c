#include "document/text.h"
#include "scenes/hypercube/hypercube.h"

/* A cube of N dimensions has (N choose k) 2^(N - k) elements of dimension k. That stays below
 * 3^64, which needs 102 bits, so it is worked out in decimal digits, lowest first. */
static char *count_elements(int n, int k)
{
    enum {
        DIGITS = 40
    };
    int digits[DIGITS] = {1};
    GString *text = g_string_new(NULL);

    for (int i = 1; i <= n - k; i++) {
        int carry = 0;
        for (int d = 0; d < DIGITS; d++, carry /= 10) {
            carry += digits[d] * 2 * (k + i);
            digits[d] = carry % 10;
        }
        for (int d = DIGITS - 1; d >= 0; d--, carry %= i) {
            carry = carry * 10 + digits[d];
            digits[d] = carry / i;
        }
    }
    for (int d = DIGITS - 1; d >= 0; d--)
        if (digits[d] || text->len > 0)
            g_string_append_c(text, (char)('0' + digits[d]));
    return g_string_free(text, FALSE);
}

static const OrtSection *section_of(const OrtScene *scene)
{
    return &ort_hypercube_selected(scene->content)->cut->section;
}

static const char *name_section(const OrtSection *section)
{
    static const char *const names[] = {N_("Empty"), N_("A point"), N_("A segment"),
                                        N_("A polygon"), N_("A solid")};
    return _(names[section->dimension + 1]);
}

static guint count_axes(const OrtScene *scene)
{
    return ((OrtHypercube *)scene->content)->n;
}

static guint count_hidden_axes(const OrtScene *scene)
{
    return count_axes(scene) - 3;
}

static void fill_axis(OrtRow *row, guint axis, double value)
{
    row->title = g_strdup_printf(_("Axis %u"), axis + 1);
    row->detail = g_strdup(ort_number_brief(value, 6).text);
    row->address = g_strdup_printf("%u", axis + 1);
}

static void fill_slice(const OrtScene *scene, guint index, OrtRow *row)
{
    fill_axis(row, index + 3, ((OrtHypercube *)scene->content)->slice[index + 3]);
}

static void fill_position(const OrtScene *scene, guint index, OrtRow *row)
{
    fill_axis(row, index, ort_hypercube_selected(scene->content)->position[index]);
}

static guint count_turns(const OrtScene *scene)
{
    return ort_hypercube_selected(scene->content)->turns->len;
}

static void fill_turn(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtTurn *turn = ort_object_turn(ort_hypercube_selected(scene->content), index);

    row->title = g_strdup_printf("%d–%d", turn->from + 1, turn->toward + 1);
    row->detail = g_strdup_printf("%s°", ort_number_brief(turn->degrees, 6).text);
    row->address = g_strdup_printf("%u", index + 1);
}

static guint count_objects(const OrtScene *scene)
{
    return ((OrtHypercube *)scene->content)->objects->len;
}

static void fill_object(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtHypercube *hypercube = scene->content;
    g_autofree char *vertices = count_elements(hypercube->n, 0);

    row->title = g_strdup_printf(_("Cube %u"), index + 1);
    row->detail = g_strdup_printf(_("%d facets, %s vertices"), 2 * hypercube->n, vertices);
    row->pick = ort_hypercube_pick((int)index, -1);
    row->selected = (int)index == hypercube->settings.object;
}

static guint count_facets(const OrtScene *scene)
{
    return 2 * count_axes(scene);
}

static char *name_side(int facet, int n)
{
    return g_strdup_printf(facet < n ? _("low side of axis %d") : _("high side of axis %d"),
                           facet % n + 1);
}

static void fill_facet(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtHypercube *hypercube = scene->content;

    row->title = g_strdup_printf(_("Facet %u"), index);
    row->detail = name_side((int)index, hypercube->n);
    row->pick = ort_hypercube_pick(hypercube->settings.object, (int)index);
    row->colour = ort_facet_colour((int)index, hypercube->n);
    row->selected = (int)index == hypercube->settings.facet;
}

static guint count_facts(const OrtScene *scene)
{
    return section_of(scene)->dimension < 0 ? 0 : 2;
}

static void fill_fact(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtSection *section = section_of(scene);
    char volume[G_ASCII_DTOSTR_BUF_SIZE];

    if (index == 1) {
        row->title = g_strdup(_("Volume"));
        row->detail = g_strdup(g_ascii_formatd(volume, sizeof volume, "%.7g", section->volume));
        return;
    }
    g_autofree char *vertices = g_strdup_printf(
        ngettext("%d vertex", "%d vertices", section->n_vertices), section->n_vertices);
    g_autofree char *edges =
        g_strdup_printf(ngettext("%d edge", "%d edges", section->n_edges), section->n_edges);
    g_autofree char *faces =
        g_strdup_printf(ngettext("%d face", "%d faces", section->n_faces), section->n_faces);
    row->title = g_strdup(name_section(section));
    row->detail = g_strjoin(", ", vertices, edges, faces, NULL);
}

static guint count_faces(const OrtScene *scene)
{
    return section_of(scene)->n_faces;
}

static void fill_face(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtFace *face = &section_of(scene)->faces[index];

    fill_facet(scene, face->facet, row);
    g_free(row->detail);
    row->detail =
        g_strdup_printf(_("%d sides, area %s"), face->count, ort_number_brief(face->area, 4).text);
}

const OrtReportSection ort_hypercube_sections[] = {
    {"objects", N_("Objects"), NULL, count_objects, fill_object},
    {"turns", N_("Turns"), N_("No turns"), count_turns, fill_turn},
    {"slice", N_("Slice depth"), NULL, count_hidden_axes, fill_slice},
    {"position", N_("Position"), NULL, count_axes, fill_position},
    {"section", N_("Section"), N_("Empty: the slice misses the cube"), count_facts, fill_fact},
    {"faces", N_("Faces, by the facet that they come from"), NULL, count_faces, fill_face},
    {"facets", N_("Facets"), NULL, count_facets, fill_facet},
    {NULL},
};

static void summarise_section(OrtWriter *writer, const OrtSection *section)
{
    ort_write_object(writer, "section");
    ort_write_int(writer, "dimension", section->dimension);
    ort_write_int(writer, "vertices", section->n_vertices);
    ort_write_int(writer, "edges", section->n_edges);
    ort_write_int(writer, "faces", section->n_faces);
    ort_write_number(writer, "volume", section->volume);
    ort_write_array(writer, "facets");
    for (int i = 0; i < section->n_faces; i++)
        ort_write_int(writer, NULL, section->faces[i].facet);
    ort_write_end_array(writer);
    ort_write_end_object(writer, 0);
}

void ort_hypercube_summarise(const OrtScene *scene, OrtWriter *writer)
{
    const OrtHypercube *hypercube = scene->content;

    ort_write_int(writer, "dimensions", hypercube->n);
    ort_write_array(writer, "objects");
    for (int i = 0; i < (int)hypercube->objects->len; i++) {
        ort_write_object(writer, NULL);
        ort_write_array(writer, "elements");
        for (int k = 0; k < hypercube->n; k++) {
            g_autofree char *count = count_elements(hypercube->n, k);
            ort_write_string(writer, NULL, count);
        }
        ort_write_end_array(writer);
        summarise_section(writer, &ort_hypercube_object(hypercube, i)->cut->section);
        ort_write_end_object(writer, 0);
    }
    ort_write_end_array(writer);
}

char *ort_hypercube_describe(const OrtScene *scene)
{
    const OrtHypercube *hypercube = scene->content;
    const OrtHypercubeSettings *settings = &hypercube->settings;

    if (settings->facet < 0)
        return g_strdup_printf(_("Cube %d, in %d dimensions"), settings->object + 1, hypercube->n);
    g_autofree char *side = name_side(settings->facet, hypercube->n);
    return g_strdup_printf(_("Cube %d, facet %d: %s"), settings->object + 1, settings->facet, side);
}
