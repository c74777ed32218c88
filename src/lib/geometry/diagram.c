#include "lib/geometry/diagram.h"

#include "base/error.h"
#include "base/text.h"

/* "{5/2,5,3}" becomes "x5/2o5o3o". */
static char *spell_out(const char *text)
{
    g_autofree char *copy = g_strstrip(g_strdup(text));

    if (*copy != '{' || copy[1] == '}' || !g_str_has_suffix(copy, "}"))
        return g_steal_pointer(&copy);
    GString *spelt = g_string_new(g_strdelimit(copy, ",}", 'o'));
    g_string_replace(spelt, " ", "", 0);
    spelt->str[0] = 'x';
    return g_string_free(spelt, FALSE);
}

static gboolean fail_at(const char *at, const char *wanted, GError **error)
{
    g_autofree char *rest = ort_text_excerpt(at);

    return *at ? ort_fail(error, _("The diagram needs %s at “%s”"), wanted, rest)
               : ort_fail(error, _("The diagram ends where it needs %s"), wanted);
}

static gboolean read_node(OrtDiagram *diagram, const char **at, int *node, GError **error)
{
    const char *text = *at;

    if (*text == '*') {
        *node = text[1] - 'a';
        *at += 2;
        return (g_ascii_islower(text[1]) && *node < diagram->n) ||
               fail_at(text, _("the letter of an earlier node"), error);
    }
    if (*text != 'x' && *text != 'o')
        return fail_at(text, _("a node, x or o,"), error);
    if (diagram->n == ORT_MAX_DIMENSIONS)
        return ort_fail(error, _("A diagram has at most %d nodes"), ORT_MAX_DIMENSIONS);
    *node = diagram->n++;
    diagram->places[*node] = (int)(text - diagram->text);
    diagram->ringed |= *text == 'x' ? ort_node(*node) : 0;
    (*at)++;
    return TRUE;
}

/* A space is the mark 2. */
static gboolean read_mark(const char **at, OrtFraction *mark, GError **error)
{
    char *end;

    *mark = (OrtFraction){2, 1};
    if (g_ascii_isspace(**at)) {
        while (g_ascii_isspace(**at))
            (*at)++;
        return TRUE;
    }
    if (!g_ascii_isdigit(**at))
        return fail_at(*at, _("a finite mark or a space"), error);
    guint64 p = g_ascii_strtoull(*at, &end, 10);
    guint64 q = *end == '/' ? g_ascii_strtoull(end + 1, &end, 10) : 1;
    if (q < 1 || p <= q || p > ORT_DIAGRAM_MAX_MARK)
        return ort_fail(
            error, _("A mark is a whole number from 2 to %d, or a fraction above 1 such as 5/2"),
            ORT_DIAGRAM_MAX_MARK);
    guint64 common = q;
    while (p % common || q % common)
        common--;
    *mark = (OrtFraction){(guint16)(p / common), (guint16)(q / common)};
    *at = end;
    return TRUE;
}

static void join(OrtDiagram *diagram, int a, int b, OrtFraction mark)
{
    diagram->marks[a][b] = diagram->marks[b][a] = mark;
    diagram->neighbours[a] |= ort_node(b);
    diagram->neighbours[b] |= ort_node(a);
}

static gboolean read_nodes(OrtDiagram *diagram, GError **error)
{
    const char *at = diagram->text;
    int last = 0, node = 0;
    OrtFraction mark;

    if (!read_node(diagram, &at, &last, error))
        return FALSE;
    for (; *at; last = node) {
        if (!read_mark(&at, &mark, error) || !read_node(diagram, &at, &node, error))
            return FALSE;
        if (mark.p == 2)
            continue;
        if (node == last || diagram->neighbours[last] & ort_node(node))
            return ort_fail(error, _("Nodes %d and %d of the diagram are joined twice"), last + 1,
                            node + 1);
        join(diagram, last, node, mark);
    }
    return TRUE;
}

OrtDiagram *ort_diagram_parse(const char *text, GError **error)
{
    g_autofree OrtDiagram *diagram = g_new0(OrtDiagram, 1);
    g_autofree char *spelt = spell_out(text);

    if (g_strlcpy(diagram->text, spelt, sizeof diagram->text) >= sizeof diagram->text) {
        ort_refuse(error, _("A diagram has fewer than %d characters"), ORT_DIAGRAM_MAX_TEXT);
        return NULL;
    }
    return read_nodes(diagram, error) ? g_steal_pointer(&diagram) : NULL;
}

OrtDiagram *ort_diagram_extract(const OrtDiagram *diagram, OrtNodes nodes)
{
    OrtDiagram *part = g_new0(OrtDiagram, 1);
    int originals[ORT_MAX_DIMENSIONS];

    ORT_FOR_EACH_NODE (node, nodes) {
        part->ringed |= diagram->ringed & ort_node(node) ? ort_node(part->n) : 0;
        for (int earlier = 0; earlier < part->n; earlier++)
            if (diagram->neighbours[node] & ort_node(originals[earlier]))
                join(part, earlier, part->n, diagram->marks[node][originals[earlier]]);
        originals[part->n++] = node;
    }
    return part;
}

OrtNodes ort_diagram_find_part(const OrtDiagram *diagram, OrtNodes nodes)
{
    OrtNodes part = nodes & -nodes;

    for (OrtNodes done = 0; done != part;) {
        int next = __builtin_ctzll(part & ~done);
        part |= diagram->neighbours[next] & nodes;
        done |= ort_node(next);
    }
    return part;
}

gboolean ort_diagram_spans(const OrtDiagram *diagram, OrtNodes nodes)
{
    for (; nodes; nodes &= ~ort_diagram_find_part(diagram, nodes))
        if (!(ort_diagram_find_part(diagram, nodes) & diagram->ringed))
            return FALSE;
    return TRUE;
}

gboolean ort_diagram_has_stars(const OrtDiagram *diagram)
{
    for (int a = 0; a < diagram->n; a++)
        for (int b = 0; b < a; b++)
            if (diagram->marks[a][b].q > 1)
                return TRUE;
    return FALSE;
}

char *ort_diagram_toggle(const OrtDiagram *diagram, int node)
{
    char *text = g_strdup(diagram->text);

    text[diagram->places[node]] = diagram->ringed & ort_node(node) ? 'o' : 'x';
    return text;
}

char *ort_diagram_resize(const OrtDiagram *diagram, int n)
{
    GString *text = g_string_new(diagram->text);

    if (n < diagram->n)
        g_string_truncate(text, diagram->places[n - 1] + 1);
    for (int node = diagram->n; node < n; node++)
        g_string_append(text, "3o");
    return g_string_free(text, FALSE);
}

char *ort_fraction_format(OrtFraction fraction)
{
    return fraction.q > 1 ? g_strdup_printf("%d/%d", fraction.p, fraction.q)
                          : g_strdup_printf("%d", fraction.p);
}
