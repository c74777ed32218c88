#include "lib/puzzle/history.h"

#include <math.h>
#include <string.h>

#include "base/arrays.h"
#include "base/error.h"
#include "base/text.h"
#include "lib/geometry/rotation.h"

void ort_past_pose_unref(OrtPastPose *pose)
{
    /* A loop, because a history can be longer than the stack is deep. */
    while (pose && g_atomic_ref_count_dec(&pose->references)) {
        OrtPastPose *earlier = pose->earlier;
        g_free(pose);
        pose = earlier;
    }
}

OrtPastPose *ort_past_pose_ref(OrtPastPose *pose)
{
    if (pose)
        g_atomic_ref_count_inc(&pose->references);
    return pose;
}

void ort_puzzle_record_poses(OrtPuzzle *puzzle)
{
    static gint last_serial;

    for (int i = 0; i < ort_puzzle_count(puzzle); i++) {
        OrtPiece *piece = ort_puzzle_piece(puzzle, i);
        OrtPastPose *last = piece->history;

        if (last && ort_numbers_equal(last->rotation, piece->rotation, puzzle->n * puzzle->n) &&
            ort_numbers_equal(last->position.at, piece->position.at, puzzle->n))
            continue;
        piece->history = g_new(OrtPastPose, 1);
        *piece->history = (OrtPastPose){.earlier = last,
                                        .number = last ? last->number + 1 : 0,
                                        .serial = g_atomic_int_add(&last_serial, 1),
                                        .position = piece->position};
        g_atomic_ref_count_init(&piece->history->references);
        memcpy(piece->history->rotation, piece->rotation, sizeof piece->rotation);
    }
}

gboolean ort_piece_go_back(OrtPiece *piece)
{
    OrtPastPose *earlier = ort_past_pose_ref(piece->history->earlier);

    if (!earlier)
        return FALSE;
    ort_past_pose_unref(piece->history);
    piece->history = earlier;
    memcpy(piece->rotation, earlier->rotation, sizeof piece->rotation);
    piece->position = earlier->position;
    return TRUE;
}

/* The one plane of the piece's own axes that it turned in, with the angle; or NULL. */
static char *describe_turn(const OrtPastPose *pose, int n)
{
    for (int from = 0; from < n; from++) {
        for (int toward = from + 1; toward < n; toward++) {
            double turned[G_N_ELEMENTS(pose->rotation)];
            double sine = 0, cosine = 0, error = 0;

            for (int k = 0; k < n; k++) {
                cosine += pose->earlier->rotation[k * n + from] * pose->rotation[k * n + from];
                sine += pose->earlier->rotation[k * n + toward] * pose->rotation[k * n + from];
            }
            double degrees = atan2(sine, cosine) * 180 / G_PI;
            memcpy(turned, pose->earlier->rotation, sizeof turned);
            ort_rotation_turn_own(turned, n, from, toward, degrees);
            for (int i = 0; i < n * n; i++)
                error += fabs(turned[i] - pose->rotation[i]);
            if (error < 1e-9 && toward < 3)
                return g_strdup_printf(
                    _("Turned %s° about its %c axis"),
                    ort_number_brief(toward - from == 2 ? -degrees : degrees, 3).text,
                    'x' + 3 - from - toward);
            if (error < 1e-9)
                return g_strdup_printf(_("Turned %s° in its plane %d–%d"),
                                       ort_number_brief(degrees, 3).text, from + 1, toward + 1);
        }
    }
    return NULL;
}

char *ort_past_pose_describe(const OrtPastPose *pose, int n)
{
    gboolean moved = !ort_numbers_equal(pose->position.at, pose->earlier->position.at, n);
    gboolean turned = !ort_numbers_equal(pose->rotation, pose->earlier->rotation, n * n);
    OrtPoint offset = pose->position;

    for (int k = 0; k < n; k++)
        offset.at[k] = (offset.at[k] - pose->earlier->position.at[k]) / ORT_PUZZLE_EDGE;
    g_autofree char *numbers = ort_numbers_brief(offset.at, n);
    if (moved)
        return g_strdup_printf(turned ? _("Turned, and moved by %s cells") : _("Moved by %s cells"),
                               numbers);
    char *turn = describe_turn(pose, n);
    return turn ? turn : g_strdup(_("Turned"));
}
