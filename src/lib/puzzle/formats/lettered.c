#include "lib/puzzle/formats/lettered.h"

#include <string.h>

#include "base/encoding.h"
#include "base/error.h"
#include "lib/puzzle/formats/exportable.h"
#include "lib/puzzle/layout.h"
#include "lib/puzzle/library.h"
#include "lib/puzzle/solver/cover.h"

#define SOMA_PIECES 7
#define SOMA_CELLS 27

/* The letters of pieces 1 to 7. */
static const char yass_letters[] = "3ltznpc";

/* Cells in the order read, as (column, layer from the top, row), with their letters. */
typedef struct {
    GArray *cells;
    GString *letters;
} Drawing;

static void clear_drawing(Drawing *drawing)
{
    g_array_unref(drawing->cells);
    g_string_free(drawing->letters, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Drawing, clear_drawing)

static Drawing new_drawing(void)
{
    return (Drawing){g_array_new(FALSE, FALSE, sizeof(OrtCell)), g_string_new(NULL)};
}

static gboolean add_letter(Drawing *drawing, OrtCell cell, char letter, GError **error)
{
    if (drawing->cells->len == ORT_PUZZLE_MAX_CELLS ||
        MAX(cell.at[0], MAX(cell.at[1], cell.at[2])) > ORT_PUZZLE_MAX_COORDINATE)
        return ort_fail(error, _("A figure has at most %d cells, and is at most %d across"),
                        ORT_PUZZLE_MAX_CELLS, ORT_PUZZLE_MAX_COORDINATE);
    g_array_append_val(drawing->cells, cell);
    g_string_append_c(drawing->letters, letter);
    return TRUE;
}

/* The figure as the target, standing on the ground, with the seven pieces. */
static OrtPuzzle *make_puzzle(const Drawing *drawing, GError **error)
{
    if (drawing->cells->len == 0) {
        ort_refuse(error, _("The figure has no cells"));
        return NULL;
    }
    OrtPuzzle *puzzle = ort_puzzle_new(3);
    int bottom = 0;

    for (guint i = 0; i < drawing->cells->len; i++)
        bottom = MAX(bottom, g_array_index(drawing->cells, OrtCell, i).at[1]);
    for (guint i = 0; i < drawing->cells->len; i++) {
        OrtCell cell = g_array_index(drawing->cells, OrtCell, i);
        cell.at[1] = bottom - cell.at[1];
        ort_figure_add(puzzle->target, cell, (OrtMark){0});
    }
    ort_puzzle_use_set(puzzle, "soma", FALSE);
    return puzzle;
}

/* The placement of a piece that covers just the cells with this letter, or -1. */
static int find_placement(const OrtCover *cover, int piece, const char *letters, char letter)
{
    const OrtCoverShape *shape = &cover->shapes[cover->shape_of[piece]];
    int count = 0;

    for (const char *at = letters; *at; at++)
        count += *at == letter;
    for (int p = shape->first; p < shape->first + shape->count && count == shape->size; p++) {
        int matches = 0;
        for (int c = 0; c < shape->size; c++)
            matches += letters[ort_cover_cells(cover, p)[c]] == letter;
        if (matches == shape->size)
            return p;
    }
    return -1;
}

/* Figures are drawn from either side, so "n" and "p" each mean whichever screw fits. */
static int piece_of_letter(const OrtCover *cover, const char *letters, int index)
{
    char letter = yass_letters[index];

    if (!strchr("np", letter) || find_placement(cover, index, letters, letter) >= 0)
        return index;
    return letter == 'n' ? index + 1 : index - 1;
}

static gboolean pin_lettered_pieces(OrtPuzzle *puzzle, const char *letters, GError **error)
{
    g_autoptr(OrtCover) cover =
        strpbrk(letters, yass_letters) ? ort_cover_new(puzzle, NULL, NULL, error) : NULL;

    for (int i = 0; yass_letters[i]; i++) {
        if (!strchr(letters, yass_letters[i]))
            continue;
        if (!cover)
            return FALSE;
        int piece = piece_of_letter(cover, letters, i);
        int placement = find_placement(cover, piece, letters, yass_letters[i]);
        if (placement < 0 || ort_puzzle_piece(puzzle, piece)->pinned)
            return ort_fail(error, _("The cells marked “%c” do not have the shape of piece %d, %s"),
                            yass_letters[i], i + 1, ort_puzzle_piece(puzzle, i)->name);
        ort_cover_pose(cover, puzzle, placement, ort_puzzle_piece(puzzle, piece));
        ort_puzzle_piece(puzzle, piece)->pinned = TRUE;
    }
    return TRUE;
}

static char **split_lines(const OrtSource *source)
{
    g_autofree char *text = ort_text_decode(source->bytes);
    /* Under ASan, g_strsplit() measures the rest of the text at each line. */
    return g_strsplit_set(text, "\n", -1);
}

gboolean ort_yass_sniff(const OrtSource *source)
{
    return ort_name_has_extension(source->name, ".soma");
}

OrtPuzzle *ort_yass_read(const OrtSource *source, GError **error)
{
    g_auto(GStrv) lines = split_lines(source);
    g_auto(Drawing) drawing = new_drawing();
    OrtCell cell = {0};

    for (int number = 0; lines[number]; number++) {
        char *line = lines[number];

        line[strcspn(line, "#")] = '\0';
        if (*g_strchomp(line) == '\0') {
            cell.at[1] += cell.at[2] > 0;
            cell.at[2] = 0;
            continue;
        }
        if (strchr(line, '\t')) {
            ort_refuse(error, _("line %d: A tab has no fixed width; use dots or spaces"),
                       number + 1);
            return NULL;
        }
        for (cell.at[0] = 0; *line; line = g_utf8_next_char(line), cell.at[0]++)
            if (*line != '.' && !g_unichar_isspace(g_utf8_get_char(line)) &&
                !add_letter(&drawing, cell, *line, error))
                return NULL;
        cell.at[2]++;
    }
    g_autoptr(OrtPuzzle) puzzle = make_puzzle(&drawing, error);
    return puzzle && pin_lettered_pieces(puzzle, drawing.letters->str, error)
               ? g_steal_pointer(&puzzle)
               : NULL;
}

static gboolean overlaps_a_pin(const OrtPuzzle *puzzle, const OrtPiece *piece, const char *letters)
{
    for (int c = 0; c < ort_figure_count(piece->figure); c++)
        if (letters[ort_puzzle_cell_under(puzzle, piece, c)] != '*')
            return TRUE;
    return FALSE;
}

/* The letter of the Soma piece that is pinned on each cell of the target, or else '*'. */
static char *letter_cells(const OrtPuzzle *puzzle, GError **error)
{
    g_autoptr(OrtPuzzle) standard = ort_puzzle_new(3);
    g_autofree char *letters = g_strnfill(ort_figure_count(puzzle->target), '*');

    ort_puzzle_use_set(standard, "soma", FALSE);
    for (int i = 0; i < MAX(ort_puzzle_count(puzzle), ort_puzzle_count(standard)); i++) {
        const OrtPiece *piece = i < ort_puzzle_count(puzzle) ? ort_puzzle_piece(puzzle, i) : NULL;
        if (!piece || i >= ort_puzzle_count(standard) || piece->optional ||
            piece->figure->hash != ort_puzzle_piece(standard, i)->figure->hash) {
            ort_refuse(error, _("A .soma file is for the seven Soma pieces, and this scene has "
                                "others; .xmpuzzle can hold them"));
            return NULL;
        }
        if (piece->pinned &&
            (!ort_puzzle_is_inside(puzzle, piece) || overlaps_a_pin(puzzle, piece, letters))) {
            ort_refuse(error,
                       _("Piece %d is pinned outside the target or on another piece, which a .soma "
                         "file cannot say"),
                       i + 1);
            return NULL;
        }
        for (int c = 0; c < ort_figure_count(piece->figure) && piece->pinned; c++)
            letters[ort_puzzle_cell_under(puzzle, piece, c)] = yass_letters[i];
    }
    return g_steal_pointer(&letters);
}

char *ort_yass_format(const OrtPuzzle *puzzle, GError **error)
{
    OrtCellBox extent = ort_figure_extent(puzzle->target);
    OrtCell cell = {0};

    if (!ort_puzzle_check_exportable(puzzle, error))
        return NULL;
    for (int c = 0; c < ort_figure_count(puzzle->target); c++)
        if (ort_figure_mark(puzzle->target, c).optional ||
            ort_figure_mark(puzzle->target, c).colour) {
            ort_refuse(
                error,
                _("A .soma file cannot hold colours, or cells that may stay empty; .xmpuzzle can"));
            return NULL;
        }
    g_autofree char *letters = letter_cells(puzzle, error);
    if (!letters)
        return NULL;

    GString *text = g_string_new(NULL);
    for (cell.at[1] = extent.high.at[1]; cell.at[1] >= extent.low.at[1]; cell.at[1]--) {
        for (cell.at[2] = extent.low.at[2]; cell.at[2] <= extent.high.at[2]; cell.at[2]++) {
            for (cell.at[0] = extent.low.at[0]; cell.at[0] <= extent.high.at[0]; cell.at[0]++) {
                int found = ort_figure_find(puzzle->target, cell);
                g_string_append_c(text, found < 0 ? '.' : letters[found]);
            }
            g_string_append_c(text, '\n');
        }
        g_string_append(text, cell.at[1] > extent.low.at[1] ? "\n" : "");
    }
    return g_string_free(text, FALSE);
}

GBytes *ort_yass_merge(const OrtPuzzle *puzzle, const OrtSource *old, GError **error)
{
    g_autofree char *drawing = ort_yass_format(puzzle, error);
    g_autoptr(OrtPuzzle) stored = ort_yass_read(old, NULL);
    g_autofree char *stored_drawing = stored ? ort_yass_format(stored, NULL) : NULL;
    g_autofree char *text = ort_text_decode(old->bytes);
    const char *start = NULL, *end = text + strlen(text);

    if (!drawing)
        return NULL;
    if (g_strcmp0(drawing, stored_drawing) == 0)
        return g_bytes_ref(old->bytes);
    for (const char *line = text, *next; *line; line = next) {
        next = line + strcspn(line, "\n");
        next += *next == '\n';
        if (!strchr("#\n", line[strspn(line, " \t")])) {
            start = start ? start : line;
            end = next;
        }
    }
    start = start ? start : end;
    if (memchr(start, '#', end - start)) {
        ort_refuse(error, _("The file has comments inside its figure, which would be lost"));
        return NULL;
    }
    g_autofree char *merged = g_strdup_printf("%.*s%s%s", (int)(start - text), text, drawing, end);
    return ort_text_encode_like(merged, old->bytes, error);
}

static gboolean starts_figure(char *line)
{
    return g_ascii_strncasecmp(g_strchug(line), "/SOMA", 5) == 0;
}

GPtrArray *ort_bundgaard_list(const OrtSource *source, GError **error)
{
    g_auto(GStrv) lines = split_lines(source);
    GPtrArray *titles = g_ptr_array_new_with_free_func(g_free);

    for (char **line = lines; *line; line++) {
        if (!starts_figure(*line))
            continue;
        const char *comment = line[1] && *g_strchug(line[1]) == ';' ? g_strstrip(line[1] + 1) : "";
        g_ptr_array_add(titles,
                        g_strjoin(*comment ? ": " : "", g_strchomp(*line + 1), comment, NULL));
    }
    return titles;
}

gboolean ort_bundgaard_sniff(const OrtSource *source)
{
    g_autoptr(GBytes) start = g_bytes_new_from_bytes(
        source->bytes, 0, MIN(g_bytes_get_size(source->bytes), ORT_LETTERED_MAX_MIB << 20));
    g_autoptr(GPtrArray) titles = ort_bundgaard_list(&(OrtSource){source->name, start}, NULL);
    return titles->len > 0;
}

/* One row through all the layers, as in "/.../556/356". */
static gboolean read_row(Drawing *drawing, const char *line, int row, GError **error)
{
    OrtCell cell = {{0, -1, row}};

    for (; *line && *line != ';'; line++) {
        if (*line == '/')
            cell = (OrtCell){{0, cell.at[1] + 1, row}};
        else if (!strchr(" \t.-0", *line) && !add_letter(drawing, cell, *line, error))
            return FALSE;
        cell.at[0] += !strchr(" \t/", *line);
    }
    return TRUE;
}

/* The letters only say which pieces a figure is for, and are not always right: if those pieces do
 * not add up to it, it gets as many whole sets as it takes. */
static void choose_pieces(OrtPuzzle *puzzle, const char *letters, GPtrArray *warnings)
{
    /* Of the pieces of two sets. */
    static const char names[] = "1234567VLTZABP";
    int cells = ort_figure_count(puzzle->target);
    int named = 0;

    for (int i = 0; names[i]; i++)
        named += strchr(letters, names[i])
                     ? ort_figure_count(ort_puzzle_piece(puzzle, i % SOMA_PIECES)->figure)
                     : 0;
    int sets = CLAMP((cells + SOMA_CELLS - 1) / SOMA_CELLS, 1, ORT_PUZZLE_MAX_PIECES / SOMA_PIECES);
    int wanted = SOMA_PIECES * (named == cells ? 2 : sets);
    gboolean has_spares = named != cells && cells % SOMA_CELLS != 0;
    for (int i = SOMA_PIECES; i < wanted; i++)
        ort_puzzle_add_copy(puzzle, i % SOMA_PIECES);
    for (int i = wanted - 1; i >= 0; i--) {
        if (named == cells && !strchr(letters, names[i]))
            g_array_remove_index(puzzle->pieces, i);
        else
            ort_puzzle_piece(puzzle, i)->optional = has_spares;
    }
    if (has_spares)
        g_ptr_array_add(warnings,
                        g_strdup_printf(ngettext("The figure has %d cell, which its letters do not "
                                                 "account for; any piece may be left out",
                                                 "The figure has %d cells, which its letters do "
                                                 "not account for; any piece may be left out",
                                                 cells),
                                        cells));
    ort_puzzle_lay_apart(puzzle);
}

OrtPuzzle *ort_bundgaard_read(const OrtSource *source, int index, GPtrArray *warnings,
                              GError **error)
{
    g_auto(GStrv) lines = split_lines(source);
    g_auto(Drawing) drawing = new_drawing();
    int figure = -1;
    int row = 0;

    for (char **line = lines; *line; line++) {
        if (starts_figure(*line))
            figure++;
        else if (figure == index && **line == '/' && !read_row(&drawing, *line, row++, error))
            return NULL;
    }
    OrtPuzzle *puzzle = make_puzzle(&drawing, error);
    if (puzzle)
        choose_pieces(puzzle, drawing.letters->str, warnings);
    return puzzle;
}
