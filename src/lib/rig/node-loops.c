#include "lib/rig/node-loops.h"

#include <string.h>

#include "base/encoding.h"

typedef struct {
    GPtrArray *children;
    int n_parents;
} Node;

/* A child that is known by its name, until all the nodes have been read. */
typedef struct {
    Node *parent;
    GBytes *child;
} Link;

typedef struct {
    GPtrArray *nodes;
    /* From GBytes to a Node. */
    GHashTable *by_name;
    GArray *links;
    /* In Collada, the node of each open element that is one. */
    GQueue open;
} Hierarchy;

static void free_node(gpointer node)
{
    g_ptr_array_unref(((Node *)node)->children);
    g_free(node);
}

static void hierarchy_init(Hierarchy *hierarchy)
{
    *hierarchy = (Hierarchy){.nodes = g_ptr_array_new_with_free_func(free_node),
                             .by_name = g_hash_table_new_full(g_bytes_hash, g_bytes_equal,
                                                              (GDestroyNotify)g_bytes_unref, NULL),
                             .links = g_array_new(FALSE, FALSE, sizeof(Link))};
}

static void hierarchy_clear(Hierarchy *hierarchy)
{
    for (guint i = 0; i < hierarchy->links->len; i++)
        g_bytes_unref(g_array_index(hierarchy->links, Link, i).child);
    g_array_unref(hierarchy->links);
    g_hash_table_unref(hierarchy->by_name);
    g_ptr_array_unref(hierarchy->nodes);
    g_queue_clear(&hierarchy->open);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Hierarchy, hierarchy_clear)

static Node *add_node(Hierarchy *hierarchy)
{
    Node *node = g_memdup2(&(Node){.children = g_ptr_array_new()}, sizeof(Node));

    g_ptr_array_add(hierarchy->nodes, node);
    return node;
}

static void adopt(Node *parent, Node *child)
{
    if (parent && child) {
        g_ptr_array_add(parent->children, child);
        child->n_parents++;
    }
}

/* Nodes without parents are taken away, one by one. What remains is in a loop, or below one. */
static gboolean has_loop(const Hierarchy *hierarchy)
{
    g_autoptr(GPtrArray) taken = g_ptr_array_new();

    for (guint i = 0; i < hierarchy->nodes->len; i++)
        if (((Node *)g_ptr_array_index(hierarchy->nodes, i))->n_parents == 0)
            g_ptr_array_add(taken, g_ptr_array_index(hierarchy->nodes, i));
    for (guint i = 0; i < taken->len; i++) {
        const GPtrArray *children = ((Node *)g_ptr_array_index(taken, i))->children;
        for (guint k = 0; k < children->len; k++)
            if (--((Node *)g_ptr_array_index(children, k))->n_parents == 0)
                g_ptr_array_add(taken, g_ptr_array_index(children, k));
    }
    return taken->len < hierarchy->nodes->len;
}

static GMatchInfo *search(GBytes *bytes, const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);
    GMatchInfo *match;

    g_regex_match_full(regex, size ? data : "", (gssize)size, 0, 0, &match, NULL);
    return match;
}

static GBytes *fetch(GBytes *bytes, const GMatchInfo *match, int group)
{
    int start, end;

    g_match_info_fetch_pos(match, group, &start, &end);
    return g_bytes_new_from_bytes(bytes, start, end - start);
}

gboolean ort_fbx_has_loop(GBytes *bytes)
{
    /* Each has the text form, and then the binary one. A connection names the child first. */
    g_autoptr(GMatchInfo) model = search(bytes, "(?|Model:\\s*(-?\\d+)|\\x05ModelL(.{8}))");
    g_autoptr(GMatchInfo) connection = search(
        bytes, "(?|C:\\s*\"OO\",\\s*(-?\\d+),\\s*(-?\\d+)|\\x01CS\\x02\\x00{3}OOL(.{8})L(.{8}))");
    g_auto(Hierarchy) hierarchy;

    hierarchy_init(&hierarchy);
    for (; g_match_info_matches(model); g_match_info_next(model, NULL))
        g_hash_table_insert(hierarchy.by_name, fetch(bytes, model, 1), add_node(&hierarchy));
    for (; g_match_info_matches(connection); g_match_info_next(connection, NULL)) {
        g_autoptr(GBytes) child = fetch(bytes, connection, 1);
        g_autoptr(GBytes) parent = fetch(bytes, connection, 2);
        adopt(g_hash_table_lookup(hierarchy.by_name, parent),
              g_hash_table_lookup(hierarchy.by_name, child));
    }
    return has_loop(&hierarchy);
}

static gboolean is_node(const char *element)
{
    return g_str_equal(element, "node") || g_str_equal(element, "visual_scene");
}

static GBytes *make_name(const char *text)
{
    const char *bare = text + (*text == '#');

    return g_bytes_new(bare, strlen(bare));
}

/* As in assimp, an instance means the library's node of that id, or else the first node with that
 * id or name. */
static void name_node(Hierarchy *hierarchy, Node *node, const char *text, gboolean is_library_id)
{
    g_autoptr(GBytes) name = make_name(text);

    if (is_library_id || !g_hash_table_contains(hierarchy->by_name, name))
        g_hash_table_insert(hierarchy->by_name, g_steal_pointer(&name), node);
}

static void on_start(GMarkupParseContext *context, const char *element, const char **keys,
                     const char **values, gpointer data, GError **error)
{
    Hierarchy *hierarchy = data;
    Node *parent = g_queue_peek_head(&hierarchy->open);
    Node *node = is_node(element) ? add_node(hierarchy) : NULL;

    adopt(parent, node);
    if (node)
        g_queue_push_head(&hierarchy->open, node);
    for (int i = 0; keys[i]; i++) {
        if (node && g_str_equal(keys[i], "id"))
            name_node(hierarchy, node, values[i], parent == NULL);
        else if (node && g_str_equal(keys[i], "name"))
            name_node(hierarchy, node, values[i], FALSE);
        else if (g_str_equal(element, "instance_node") && g_str_equal(keys[i], "url"))
            g_array_append_vals(hierarchy->links, &(Link){parent, make_name(values[i])}, 1);
    }
}

static void on_end(GMarkupParseContext *context, const char *element, gpointer hierarchy,
                   GError **error)
{
    if (is_node(element))
        g_queue_pop_head(&((Hierarchy *)hierarchy)->open);
}

gboolean ort_collada_has_loop(GBytes *bytes)
{
    static const GMarkupParser parser = {.start_element = on_start, .end_element = on_end};
    g_autofree char *text = ort_text_decode(bytes);
    g_auto(Hierarchy) hierarchy;

    hierarchy_init(&hierarchy);
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&parser, 0, &hierarchy, NULL);
    /* Bad XML is left for assimp to explain. */
    if (!strstr(text, "<instance_node") || !g_markup_parse_context_parse(context, text, -1, NULL))
        return FALSE;
    for (guint i = 0; i < hierarchy.links->len; i++) {
        Link link = g_array_index(hierarchy.links, Link, i);
        adopt(link.parent, g_hash_table_lookup(hierarchy.by_name, link.child));
    }
    return has_loop(&hierarchy);
}
