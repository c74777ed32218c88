#include "lib/geometry/off-read.h"

#include <math.h>
#include <string.h>

#include "base/encoding.h"
#include "base/error.h"
#include "base/text.h"
#include "lib/geometry/off-text.h"

#define LEAST_DIMENSIONS 3
#define LEAST_CORNERS 3
/* Its groups: texture, colour, normal, the dimensions or a "4", and whether the dimensions follow.
 */
#define KEYWORD "^((?i:ST)?)([Cc]?)(N?)([0-9]*)(n?)(?i:OFF)(?![a-z])"
#define MOST_EXTRAS 12

/* The counts and vertices are a stream of numbers, but a file does not say how many counts it has,
 * and some add numbers that their keyword does not announce. So these are tried in turn, until one
 * accounts for every number. */
typedef enum {
    ONE_TO_A_LINE,
    STREAM_WITH_CELLS,
    STREAM_WITHOUT_CELLS,
} Layout;

typedef struct {
    const char *text;
    const char *at;
    Layout layout;
    GError *error;
    GPtrArray *warnings;
    /* Whether some numbers had no meaning in this layout. */
    gboolean has_surplus;

    int n;
    gboolean homogeneous;
    /* Whether a "4" may turn out to be a homogeneous coordinate, and no axis. */
    gboolean doubtful;
    gboolean has_normals;
    gboolean has_colours;
    gboolean has_texture;
    /* By rank, as the file promises. */
    int counts[ORT_MAX_DIMENSIONS];

    OrtPolytope *polytope;
    /* Of the facets, or NULL. */
    OrtColour *colours;
} Parser;

static void clear_parser(Parser *parser)
{
    g_clear_error(&parser->error);
    g_clear_pointer(&parser->warnings, g_ptr_array_unref);
    g_clear_pointer(&parser->polytope, ort_polytope_free);
    g_clear_pointer(&parser->colours, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Parser, clear_parser)

/* The numbers that end a line. */
typedef struct {
    double numbers[MOST_EXTRAS];
    int count;
} Extras;

static G_GNUC_PRINTF(2, 3) void refuse(Parser *parser, const char *format, ...)
{
    va_list arguments;

    if (parser->error)
        return;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    ort_refuse(&parser->error, _("Line %d: %s"), ort_text_line(parser->text, parser->at), message);
}

static gboolean line_goes_on(Parser *parser)
{
    parser->at += strspn(parser->at, ORT_OFF_BLANKS);
    if (*parser->at == '#')
        parser->at += strcspn(parser->at, "\n");
    return *parser->at && *parser->at != '\n';
}

static gboolean find_word(Parser *parser)
{
    while (!line_goes_on(parser) && *parser->at)
        parser->at++;
    return *parser->at != '\0';
}

/* `what` names the number for errors, after which everything reads as `least`. */
static double read_number(Parser *parser, const char *what, double least, double most,
                          gboolean whole)
{
    char *end;

    if (!find_word(parser))
        refuse(parser, _("The file ends where it needs %s"), what);
    if (parser->error)
        return least;
    gsize length = strcspn(parser->at, ORT_OFF_BLANKS "#\n");
    double number = g_ascii_strtod(parser->at, &end);
    if (end == parser->at + length && number >= least && number <= most &&
        (!whole || number == floor(number))) {
        parser->at = end;
        return number;
    }
    g_autofree char *word = g_strndup(parser->at, length);
    g_autofree char *shown = ort_text_excerpt(word);
    refuse(parser, _("“%s” is not %s, from %s to %s"), shown, what, ort_number_exact(least).text,
           ort_number_exact(most).text);
    return least;
}

static int read_int(Parser *parser, const char *what, int least, int most)
{
    return (int)read_number(parser, what, least, most, TRUE);
}

static double read_real(Parser *parser, const char *what)
{
    return read_number(parser, what, -ORT_MAX_MAGNITUDE, ORT_MAX_MAGNITUDE, FALSE);
}

static Extras read_extras(Parser *parser)
{
    Extras extras = {0};

    while (!parser->error && extras.count < MOST_EXTRAS && line_goes_on(parser)) {
        extras.numbers[extras.count++] = read_real(parser, _("a number"));
    }
    parser->at += parser->error ? 0 : strcspn(parser->at, "\n");
    return extras;
}

/* One index into a colour map, or channels that run to 1 or to 255. Returns 0 for none. */
static OrtColour colour_of(const Extras *extras, int first)
{
    const double *numbers = &extras->numbers[first];
    float rgba[4] = {0, 0, 0, 1};

    if (extras->count - first == 1)
        return ort_colour_series((guint)fabs(numbers[0]));
    if (extras->count - first < 3)
        return 0;
    /* Whole numbers up to 1 would all be black. */
    double full = fmax(numbers[0], fmax(numbers[1], numbers[2])) <= 1 ? 1 : 255;
    for (int k = 0; k < 3; k++)
        rgba[k] = (float)CLAMP(numbers[k] / full, 0, 1);
    return ort_colour_pack(rgba);
}

static gboolean match_keyword(Parser *parser, GMatchInfo **match)
{
    g_autoptr(GRegex) regex = g_regex_new(KEYWORD, G_REGEX_RAW, G_REGEX_MATCH_DEFAULT, NULL);

    find_word(parser);
    return g_regex_match(regex, parser->at, G_REGEX_MATCH_DEFAULT, match);
}

static void read_counts(Parser *parser, gboolean may_be_homogeneous)
{
    gboolean by_lines = parser->layout == ONE_TO_A_LINE;
    int rank = 3;

    parser->counts[0] = read_int(parser, _("a number of vertices"), 1, ORT_MAX_IMPORTED);
    parser->counts[2] = read_int(parser, _("a number of faces"), 0, ORT_MAX_IMPORTED);
    if (!by_lines || line_goes_on(parser))
        parser->counts[1] = read_int(parser, _("a number of edges"), 0, G_MAXINT);
    while (rank < parser->n && !parser->error &&
           (by_lines ? line_goes_on(parser) : parser->layout == STREAM_WITH_CELLS))
        parser->counts[rank++] = read_int(parser, _("a number of cells"), 0, ORT_MAX_IMPORTED);
    parser->doubtful = may_be_homogeneous && rank == 3;
    if (by_lines)
        parser->has_surplus |= read_extras(parser).count > 0;
}

static void read_header(Parser *parser)
{
    g_autoptr(GMatchInfo) match = NULL;
    g_auto(GStrv) parts = match_keyword(parser, &match) ? g_match_info_fetch_all(match)
                                                        : g_strsplit("|||||", "|", -1);
    gboolean literal = *parts[5] != '\0';

    parser->at += strlen(parts[0]);
    parser->has_texture = *parts[1] != '\0';
    parser->has_colours = *parts[2] != '\0';
    parser->has_normals = *parts[3] != '\0';
    parser->homogeneous = literal && *parts[4];
    if (line_goes_on(parser) && g_str_has_prefix(parser->at, "BINARY"))
        refuse(parser, _("Binary OFF cannot be read; save it as text"));
    double n = literal     ? read_int(parser, _("a number of dimensions"), 1, G_MAXINT)
               : *parts[4] ? g_ascii_strtod(parts[4], NULL)
                           : 3;
    if (n < LEAST_DIMENSIONS || n > ORT_MAX_DIMENSIONS)
        refuse(parser, _("A shape has %d to %d dimensions, not %s"), LEAST_DIMENSIONS,
               ORT_MAX_DIMENSIONS, ort_number_exact(n).text);
    parser->n = (int)CLAMP(n, LEAST_DIMENSIONS, ORT_MAX_DIMENSIONS);
    read_counts(parser, parser->n == 4 && !literal);
}

/* The normal, colour and texture coordinates that follow a vertex. */
static Extras read_vertex_extras(Parser *parser)
{
    int announced = 3 * parser->has_normals + 4 * parser->has_colours + 2 * parser->has_texture;
    Extras extras = {0};

    if (parser->layout == ONE_TO_A_LINE)
        extras = read_extras(parser);
    while (parser->layout != ONE_TO_A_LINE && extras.count < announced)
        extras.numbers[extras.count++] = read_real(parser, _("a number"));
    parser->has_surplus |= extras.count > announced;
    return extras;
}

static OrtPolytope *read_vertices(Parser *parser, GArray *colours)
{
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(double));
    int length = parser->n + parser->homogeneous;

    for (int v = 0; v < parser->counts[0] && !parser->error; v++) {
        for (int k = 0; k < length; k++)
            g_array_append_val(numbers, (double){read_real(parser, _("a coordinate"))});
        Extras extras = read_vertex_extras(parser);
        if (parser->has_colours)
            g_array_append_val(colours,
                               (OrtColour){colour_of(&extras, parser->has_normals ? 3 : 0)});
    }
    if (parser->error)
        return NULL;

    /* Geomview's own 4D samples use the fourth coordinate as an axis. Then it varies. */
    double *values = (double *)numbers->data;
    gboolean constant = parser->doubtful;
    for (int v = 0; v < parser->counts[0] && constant; v++)
        constant = values[4 * v + 3] == values[3] && values[3] != 0;
    if (constant)
        parser->n = 3;
    for (int v = 0; v < parser->counts[0] && length > parser->n; v++) {
        double weight = values[v * length + parser->n];
        for (int k = 0; k < parser->n; k++) {
            values[v * parser->n + k] = values[v * length + k] / weight;
            if (!parser->error && !(fabs(values[v * parser->n + k]) <= ORT_MAX_MAGNITUDE))
                ort_refuse(&parser->error,
                           _("Vertex %d is too far away: its homogeneous coordinate is %s"), v,
                           ort_number_exact(weight).text);
        }
    }
    return ort_polytope_new(parser->n, values, parser->counts[0]);
}

static OrtColour blend(const GArray *vertex_colours, const GArray *corners)
{
    OrtColour colour = 0;

    for (guint i = 0; i < corners->len && vertex_colours->len > 0; i++) {
        OrtColour next = g_array_index(vertex_colours, OrtColour, g_array_index(corners, int, i));
        colour = i == 0 ? next : ort_colour_mix(colour, next, 1 / (float)(i + 1));
    }
    return colour;
}

/* Returns the colours of the rank's elements, with 0 for none. */
static GArray *read_rank(Parser *parser, OrtPolytope *polytope, int rank,
                         const GArray *vertex_colours)
{
    const char *what = rank == 2   ? _("a vertex’s index")
                       : rank == 3 ? _("a face’s index")
                                   : _("a cell’s index");
    int limit = rank == 2 ? polytope->n_vertices : ort_lists_count(polytope->ranks[rank - 1]);
    /* Geomview allows points and lines among the faces, but then nothing may count on their places.
     */
    gboolean skips = rank == 2 && parser->counts[3] == 0;
    GArray *colours = g_array_new(FALSE, FALSE, sizeof(OrtColour));
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(int));

    for (int i = 0; i < parser->counts[rank] && !parser->error; i++) {
        g_array_set_size(items,
                         read_int(parser, _("a count of indices"),
                                  rank == 2 && !skips ? LEAST_CORNERS : 1, ORT_MAX_IMPORTED));
        for (guint k = 0; k < items->len; k++)
            g_array_index(items, int, k) = read_int(parser, what, 0, limit - 1);
        Extras extras = read_extras(parser);
        OrtColour colour = colour_of(&extras, 0);
        if (skips && items->len < LEAST_CORNERS)
            continue;
        polytope->ranks[rank] = polytope->ranks[rank] ? polytope->ranks[rank] : ort_lists_new();
        ort_lists_add(polytope->ranks[rank], (int *)items->data, (int)items->len);
        g_array_append_val(colours,
                           (OrtColour){colour || rank > 2 ? colour : blend(vertex_colours, items)});
    }
    if ((int)colours->len < parser->counts[rank])
        g_ptr_array_add(parser->warnings,
                        g_strdup_printf(_("Faces with fewer than 3 corners are left out: %d"),
                                        parser->counts[rank] - (int)colours->len));
    return colours;
}

static OrtColour *keep_if_any(const GArray *colours)
{
    for (guint i = 0; i < colours->len; i++)
        if (g_array_index(colours, OrtColour, i))
            return g_memdup2(colours->data, sizeof(OrtColour) * colours->len);
    return NULL;
}

static Parser parse_as(const char *text, Layout layout)
{
    Parser parser = {text, text, layout, .warnings = g_ptr_array_new_with_free_func(g_free)};
    g_autoptr(GArray) vertex_colours = g_array_new(FALSE, FALSE, sizeof(OrtColour));

    read_header(&parser);
    parser.polytope = read_vertices(&parser, vertex_colours);
    for (int rank = 2; rank < parser.n && !parser.error && parser.counts[rank] > 0; rank++) {
        g_autoptr(GArray) colours = read_rank(&parser, parser.polytope, rank, vertex_colours);
        if (rank == 2 || rank == parser.n - 1) {
            g_free(parser.colours);
            parser.colours = keep_if_any(colours);
        }
    }
    if (!parser.error && find_word(&parser)) {
        parser.has_surplus = TRUE;
        g_ptr_array_add(parser.warnings,
                        g_strdup_printf(_("Line %d and those after it are left out: the counts at "
                                          "the top of the file end before them"),
                                        ort_text_line(text, parser.at)));
    }
    return parser;
}

static gboolean fits(const Parser *parser)
{
    return !parser->error && !parser->has_surplus;
}

/* In the first layout that fits; or else line by line, with its error or its surplus. */
static Parser parse(const char *text)
{
    Parser by_lines = parse_as(text, ONE_TO_A_LINE);

    for (Layout layout = STREAM_WITH_CELLS; layout <= STREAM_WITHOUT_CELLS && !fits(&by_lines);
         layout++) {
        Parser stream = parse_as(text, layout);
        if (fits(&stream)) {
            clear_parser(&by_lines);
            return stream;
        }
        clear_parser(&stream);
    }
    return by_lines;
}

OrtShape *ort_off_read(GBytes *bytes, GPtrArray *warnings, GError **error)
{
    g_autofree char *text = ort_text_decode(bytes);

    ort_off_normalise(text);
    g_auto(Parser) parser = parse(text);
    if (parser.error) {
        g_propagate_error(error, g_steal_pointer(&parser.error));
        return NULL;
    }
    OrtShape *shape = ort_shape_new_imported(g_steal_pointer(&parser.polytope),
                                             g_steal_pointer(&parser.colours), error);
    if (!shape)
        return NULL;
    g_ptr_array_extend_and_steal(warnings, g_steal_pointer(&parser.warnings));
    int edges = ort_lists_count(shape->polytope->ranks[1]);
    if (parser.counts[1] != 0 && parser.counts[1] != edges)
        g_ptr_array_add(warnings,
                        g_strdup_printf(ngettext("The file counts %d edge, but its faces have %d",
                                                 "The file counts %d edges, but its faces have %d",
                                                 parser.counts[1]),
                                        parser.counts[1], edges));
    return shape;
}

gboolean ort_off_holds_only_a_shape(GBytes *bytes)
{
    g_autofree char *text = ort_text_decode(bytes);
    gboolean has_appearance = ort_off_normalise(text);
    g_auto(Parser) parser = parse(text);

    return fits(&parser) && parser.warnings->len == 0 && !has_appearance && !parser.has_normals &&
           !parser.has_colours && !parser.has_texture;
}

gboolean ort_off_sniff(const OrtSource *source)
{
    g_autofree char *text = ort_text_decode(source->bytes);
    g_autoptr(GMatchInfo) match = NULL;

    if (*text && ort_name_has_extension(source->name, ".off"))
        return TRUE;
    ort_off_normalise(text);
    return match_keyword(&(Parser){text, text}, &match);
}
