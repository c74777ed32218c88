#include "kinds/hypercube/caption.h"

#include "base/error.h"
#include "base/text.h"
#include "kinds/hypercube/cut.h"
#include "kinds/hypercube/names.h"
#include "kinds/hypercube/session.h"
#include "lib/geometry/census.h"

/* Takes the noun. "An" goes by its first sound, as in "an 8-cube" and "a uniform prism". */
static char *add_article(char *noun)
{
    g_autofree char *taken = noun;

    /* Translators: a shape's name in a caption. Leave out the article if it depends on the name. */
    return g_strdup_printf(
        g_regex_match_simple("^([aeioE8]|1[18]\\D)", taken, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT)
            ? _("an %s")
            : _("a %s"),
        taken);
}

static char *name_shape(const OrtObject *object)
{
    const char *usual = ort_shape_get_name(object->shape);

    if (object->name)
        return ort_text_excerpt(object->name);
    return add_article(usual ? g_strdup(usual)
                             : g_strdup_printf(_("%dD polytope"), object->shape->n));
}

/* Takes the word. */
static char *name_cut(char *word, int n_faces)
{
    g_autofree char *taken = word;

    if (g_str_equal(taken, _("empty")))
        return g_strdup(_("nothing, at this depth"));
    return add_article(
        g_str_equal(taken, _("solid"))
            ? g_strdup_printf(ngettext("solid of %d face", "solid of %d faces", n_faces), n_faces)
            : g_steal_pointer(&taken));
}

static char *describe_view(OrtHypercube hypercube, OrtViewMode view, const char *shape)
{
    const OrtObject *object = ort_hypercube_selected(hypercube);
    const OrtSection *section = &ort_object_cut(hypercube, object)->section;
    int n = hypercube.model->n;

    if (view == ORT_VIEW_SCHLEGEL)
        return g_strdup_printf(_("%s, seen through one of its facets"), shape);
    if (view == ORT_VIEW_STEREOGRAPHIC)
        return g_strdup_printf(_("%s, blown out onto a sphere and projected from its pole"), shape);
    if (view == ORT_VIEW_COXETER)
        return g_strdup_printf(_("%s, by its most symmetric shadow on a plane"), shape);
    if (view == ORT_VIEW_NET && n == 4)
        return g_strdup_printf(_("%s, unfolding into our space"), shape);
    if (ort_view_unfolds(view))
        return g_strdup_printf(n == 3 ? _("%s, unfolding into a plane")
                                      : _("%s: its section, unfolding into a plane"),
                               shape);
    if (view == ORT_VIEW_PROJECTION || !ort_shape_has_section(object->shape))
        return g_strdup_printf(n == 3 ? "%s" : _("%s, by its shadow in our space"), shape);
    g_autofree char *cut =
        view == ORT_VIEW_FLATLAND
            ? name_cut(ort_hypercube_flatland_word(hypercube), 0)
            : name_cut(ort_section_word(section, object->size * object->shape->error),
                       section->n_faces);
    if (view == ORT_VIEW_FLATLAND)
        return g_strdup_printf(_("%s, cut by a plane: %s"), shape, cut);
    return n == 3 ? g_strdup(shape) : g_strdup_printf(_("%s, cut by our space: %s"), shape, cut);
}

char *ort_hypercube_caption(const OrtScene *scene)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    g_autofree char *shape = name_shape(ort_hypercube_selected(hypercube));
    g_autofree char *sentence =
        describe_view(hypercube, hypercube.session->views[scene->view.active_camera], shape);

    return ort_text_capitalise(sentence);
}
