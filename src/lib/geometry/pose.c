#include "lib/geometry/pose.h"

#include <math.h>
#include <string.h>

#include "base/error.h"
#include "base/parse.h"
#include "base/text.h"
#include "lib/geometry/spectral.h"

/* A plane in more dimensions is not given by its vectors. */
#define MOST_SPELT_OUT 8
#define SEPARATORS " \t\r\n,;[](){}|"

void ort_pose_set(OrtPose *pose, int n, const double *rotation, const double *position)
{
    pose->n = n;
    if (rotation)
        memcpy(pose->rotation, rotation, sizeof(double) * n * n);
    else
        ort_rotation_identity(pose->rotation, n);
    memcpy(pose->position, position, sizeof(double) * n);
}

double ort_pose_entry(const OrtPose *pose, int row, int column)
{
    if (row == pose->n)
        return column == pose->n;
    return column == pose->n ? pose->position[row] : pose->rotation[row * pose->n + column];
}

char *ort_pose_format(const OrtPose *pose, OrtMatrixStyle style)
{
    GString *text = g_string_new(NULL);
    int size = pose->n + 1;

    for (int i = 0; i < size * size; i++) {
        gboolean list = style == ORT_MATRIX_LIST;
        double entry = list ? ort_pose_entry(pose, i % size, i / size)
                            : ort_pose_entry(pose, i / size, i % size);
        if (i > 0)
            g_string_append(text, list ? ", " : i % size ? "\t" : "\n");
        g_string_append(text, ort_number_exact(entry + 0.0).text);
    }
    return g_string_free(text, FALSE);
}

const char *ort_rigidity_problem(OrtRigidity rigidity)
{
    static const char *const problems[] = {
        [ORT_SCALES] = N_("it scales"),
        [ORT_SHEARS] = N_("it shears"),
        [ORT_MIRRORS] = N_("it mirrors"),
    };

    return rigidity == ORT_RIGID ? NULL : _(problems[rigidity]);
}

/* Reads the numbers, and notes whether anything between them marks the end of a row. A list that
 * is merely wrapped has a comma at each line's end. */
static gboolean split_numbers(const char *text, GArray *numbers, gboolean *has_rows, GError **error)
{
    *has_rows = FALSE;
    for (text += strspn(text, SEPARATORS); *text;) {
        g_autofree char *word = g_strndup(text, strcspn(text, SEPARATORS));
        text += strlen(word);
        g_autofree char *gap = g_strndup(text, strspn(text, SEPARATORS));
        text += strlen(gap);
        double number;

        /* C and GLSL listings write 1.0f. */
        if (g_str_has_suffix(word, "f") && strchr(word, '.'))
            word[strlen(word) - 1] = '\0';
        if (!ort_parse_coordinate(word, &number, error))
            return FALSE;
        g_array_append_val(numbers, number);
        if (*text && (strpbrk(gap, ";])}|") || !strchr(gap, ',')))
            *has_rows = TRUE;
    }
    return TRUE;
}

/* Whether the last row is 0 ... 0 1, where entry (i, j) is at i * down + j * across. */
static gboolean is_affine(const double *numbers, int size, int down, int across)
{
    for (int j = 0; j < size; j++)
        if (fabs(numbers[(size - 1) * down + j * across] - (j == size - 1)) > 1e-9)
            return FALSE;
    return TRUE;
}

gboolean ort_pose_parse(OrtPose *pose, int n, const char *text, GError **error)
{
    g_autoptr(GArray) array = g_array_new(FALSE, FALSE, sizeof(double));
    gboolean by_rows;

    pose->n = 0;
    if (!split_numbers(text, array, &by_rows, error))
        return FALSE;
    int size = array->len == 16 && n > 3 ? 4 : n + 1;
    if ((int)array->len != size * size)
        return ort_fail(error,
                        ngettext("A matrix in %d dimensions has %d number, not %u",
                                 "A matrix in %d dimensions has %d numbers, not %u", size * size),
                        n, size * size, array->len);

    /* Where the translation stands settles the order; the punctuation only breaks a tie. */
    const double *numbers = &g_array_index(array, double, 0);
    gboolean rows_fit = is_affine(numbers, size, size, 1);
    gboolean columns_fit = is_affine(numbers, size, 1, size);
    if (!rows_fit && !columns_fit)
        return ort_fail(error, _("The matrix’s last row must be zeros and then 1"));
    if (rows_fit != columns_fit)
        by_rows = rows_fit;

    int down = by_rows ? size : 1;
    int across = by_rows ? 1 : size;
    ort_pose_set(pose, n, NULL, (double[ORT_MAX_DIMENSIONS]){0});
    for (int i = 0; i < size - 1; i++) {
        for (int j = 0; j < size - 1; j++)
            pose->rotation[i * n + j] = numbers[i * down + j * across];
        pose->position[i] = numbers[i * down + (size - 1) * across];
    }
    const char *problem = ort_rigidity_problem(ort_rotation_accept(pose->rotation, n));
    return problem ? ort_fail(error, _("This matrix does more than turn and move: %s"), problem)
                   : TRUE;
}

static void append_vector(GString *text, const double *vector, int n)
{
    for (int k = 0; k < n; k++)
        g_string_append_printf(text, "%s%s", k > 0 ? ", " : "",
                               ort_number_brief(vector[k], 2).text);
}

/* "30° from axis 1 toward axis 4", or the two vectors. In three dimensions, the axis instead. */
static char *describe_turn(const OrtPlaneTurn *turn, int n)
{
    OrtNumberText degrees = ort_number_brief(turn->degrees, 2);
    const double *u = turn->from, *v = turn->toward;

    for (int i = 0; i < n * n; i++)
        if (u[i / n] * v[i % n] - u[i % n] * v[i / n] > 1 - 1e-9)
            return g_strdup_printf(_("%s° from axis %d toward axis %d"), degrees.text, i / n + 1,
                                   i % n + 1);
    if (n > MOST_SPELT_OUT)
        return g_strdup_printf(_("%s° in a slanting plane"), degrees.text);

    g_autoptr(GString) vectors = g_string_new(NULL);
    if (n == 3) {
        double axis[] = {u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2],
                         u[0] * v[1] - u[1] * v[0]};
        append_vector(vectors, axis, 3);
        return g_strdup_printf(_("%s° about the line (%s)"), degrees.text, vectors->str);
    }
    append_vector(vectors, u, n);
    g_string_append(vectors, "), (");
    append_vector(vectors, v, n);
    return g_strdup_printf(_("%s° in the plane of (%s)"), degrees.text, vectors->str);
}

char *ort_pose_describe(const OrtPose *pose)
{
    g_autoptr(GArray) turns = ort_rotation_decompose(pose->rotation, pose->n);
    GString *text = g_string_new(turns->len ? NULL : _("It does not turn"));

    for (guint i = 0; i < turns->len; i++) {
        g_autofree char *line = describe_turn(&g_array_index(turns, OrtPlaneTurn, i), pose->n);
        g_string_append_printf(text, i ? _("\nand %s") : _("It turns %s"), line);
    }
    return g_string_free(text, FALSE);
}
