/* json-glib's generator writes some doubles in forms that nothing reads back. */
#include "base/json-format.h"

#include "base/text.h"

#define WIDTH 100
#define INLINE (-1)

static void print_node(GString *out, JsonNode *node, int depth);

static void print_string(GString *out, const char *text)
{
    g_string_append_c(out, '"');
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            g_string_append_printf(out, "\\%c", *text);
        else if (*text == '\n')
            g_string_append(out, "\\n");
        else if ((guchar)*text < ' ')
            g_string_append_printf(out, "\\u%04x", (guint)*text);
        else
            g_string_append_c(out, *text);
    }
    g_string_append_c(out, '"');
}

static void print_scalar(GString *out, JsonNode *node)
{
    if (JSON_NODE_HOLDS_NULL(node))
        g_string_append(out, "null");
    else if (json_node_get_value_type(node) == G_TYPE_STRING)
        print_string(out, json_node_get_string(node));
    else if (json_node_get_value_type(node) == G_TYPE_BOOLEAN)
        g_string_append(out, json_node_get_boolean(node) ? "true" : "false");
    else if (json_node_get_value_type(node) == G_TYPE_INT64)
        g_string_append_printf(out, "%" G_GINT64_FORMAT, json_node_get_int(node));
    else
        g_string_append(out, ort_number_exact(json_node_get_double(node)).text);
}

static void break_line(GString *out, int depth)
{
    g_string_append_printf(out, "\n%*s", 2 * depth, "");
}

/* What goes before item `index` of a container, or before its closing bracket. */
static void separate(GString *out, guint index, gboolean closing, int depth)
{
    if (index > 0 && !closing)
        g_string_append(out, depth == INLINE ? ", " : ",");
    if (depth != INLINE)
        break_line(out, depth + !closing);
}

static void print_container(GString *out, JsonNode *node, int depth)
{
    int inner = depth == INLINE ? INLINE : depth + 1;
    guint count = 0;

    if (JSON_NODE_HOLDS_ARRAY(node)) {
        JsonArray *array = json_node_get_array(node);
        g_string_append_c(out, '[');
        for (; count < json_array_get_length(array); count++) {
            separate(out, count, FALSE, depth);
            print_node(out, json_array_get_element(array, count), inner);
        }
    } else {
        JsonObject *object = json_node_get_object(node);
        g_autoptr(GList) keys = json_object_get_members(object);
        g_string_append_c(out, '{');
        for (GList *key = keys; key; key = key->next) {
            separate(out, count++, FALSE, depth);
            print_string(out, key->data);
            g_string_append(out, ": ");
            print_node(out, json_object_get_member(object, key->data), inner);
        }
    }
    separate(out, count, TRUE, depth);
    g_string_append_c(out, JSON_NODE_HOLDS_ARRAY(node) ? ']' : '}');
}

/* Takes one from the budget for each value inside the node, and stops when it runs out. */
static gboolean is_small(JsonNode *node, int *budget)
{
    g_autoptr(GList) children = NULL;

    if (JSON_NODE_HOLDS_ARRAY(node))
        children = json_array_get_elements(json_node_get_array(node));
    else if (JSON_NODE_HOLDS_OBJECT(node))
        children = json_object_get_values(json_node_get_object(node));
    for (GList *child = children; child; child = child->next)
        if (--*budget < 0 || !is_small(child->data, budget))
            return FALSE;
    return TRUE;
}

/* A vector or a matrix's row stays on one line, however long. */
static gboolean is_numbers(JsonNode *node)
{
    if (!JSON_NODE_HOLDS_ARRAY(node))
        return FALSE;
    for (guint i = 0; i < json_array_get_length(json_node_get_array(node)); i++) {
        JsonNode *element = json_array_get_element(json_node_get_array(node), i);
        if (!JSON_NODE_HOLDS_VALUE(element) || json_node_get_value_type(element) == G_TYPE_STRING)
            return FALSE;
    }
    return TRUE;
}

static void print_node(GString *out, JsonNode *node, int depth)
{
    gsize start = out->len;
    int budget = WIDTH / 3;

    if (JSON_NODE_HOLDS_VALUE(node) || JSON_NODE_HOLDS_NULL(node)) {
        print_scalar(out, node);
        return;
    }
    if (depth == INLINE || is_numbers(node)) {
        print_container(out, node, INLINE);
        return;
    }
    if (is_small(node, &budget)) {
        print_container(out, node, INLINE);
        if (out->len - start + 2 * (gsize)depth <= WIDTH)
            return;
        g_string_truncate(out, start);
    }
    print_container(out, node, depth);
}

char *ort_json_format(JsonNode *node)
{
    GString *out = g_string_new(NULL);

    print_node(out, node, 0);
    return g_string_free(g_string_append_c(out, '\n'), FALSE);
}

char *ort_json_format_inline(JsonNode *node)
{
    GString *out = g_string_new(NULL);

    print_node(out, node, INLINE);
    return g_string_free(out, FALSE);
}
