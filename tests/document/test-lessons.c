#include "document/lesson.h"
#include "kinds/kinds.h"
#include "support/documents.h"

/* Each step's goal is unmet until its answer has run, and met after it. */
static void take(const char *name, const char *const *answers)
{
    g_autoptr(GError) error = NULL;
    OrtLesson *lesson = ort_lesson_load(name, &error);

    g_assert_no_error(error);
    g_autoptr(OrtDocument) document =
        ort_document_new(ort_lesson_set_up(lesson, ort_kind_find(lesson->kind)), NULL);
    g_assert_cmpuint(json_array_get_length(lesson->steps), ==, g_strv_length((char **)answers));
    for (guint step = 0; answers[step]; step++) {
        ort_lesson_begin_step(lesson, step, ort_document_get_scene(document));
        if (*answers[step]) {
            g_assert_false(ort_lesson_check(lesson, ort_document_get_scene(document)));
            g_assert_nonnull(ort_lesson_get(lesson, "then"));
            test_run(document, answers[step]);
        }
        g_assert_true(ort_lesson_check(lesson, ort_document_get_scene(document)));
    }
    ort_lesson_free(lesson);
}

static void test_the_tour_can_be_taken(void)
{
    take("tour", (const char *[]){"orbit=0,10", "slice=0.1", "turn=1,4:20", "select=5", "sweeping",
                                  "sweeping", "camera=2", "", NULL});
}

static void test_the_chess_lessons_can_be_taken(void)
{
    take("chess-3d", (const char *[]){"move=e4", "d3", "select=g8:1 focus=up", "move=Ng6:2",
                                      "move=Bf3:3", "", NULL});
    take("chess-4d", (const char *[]){"focus=right", "move=e2:12-e2:13", "focus=left focus=left",
                                      "move=Qd8:13", "", NULL});
    take("chess-hyperpieces",
         (const char *[]){"move=Bxa4:14", "move=He6:12", "move=Jb4:13", "", NULL});
}

static void test_the_soma_lessons_can_be_taken(void)
{
    take("soma-figure",
         (const char *[]){"select=2 shift=0,0,2", "pivot=1,2:90 drop", "select=3 fit",
                          "reset hint hint hint hint hint hint hint", "", NULL});
    take("soma-4d", (const char *[]){"dimensions=4", "turn=1,4", "turn=1,4", "fit", "", NULL});
}

static void test_the_hypercube_lessons_can_be_taken(void)
{
    take("flatland", (const char *[]){"slice=0.2", "first=vertex", "sweeping", "", NULL});
    take("vertex-first",
         (const char *[]){"first=vertex", "slice=-0.7", "slice=-0.3", "view=strip", "", NULL});
    take("frame", (const char *[]){"stage=lines", "building=on", "step-build=next",
                                   "building=off stage=path", "stage=order", "stage=clipping",
                                   "replay=50", "", NULL});
    take("guess", (const char *[]){"first=face", "first=edge", "first=vertex", "dual first=facet",
                                   "", NULL});
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lessons/the-tour-can-be-taken", test_the_tour_can_be_taken);
    g_test_add_func("/lessons/the-chess-lessons-can-be-taken", test_the_chess_lessons_can_be_taken);
    g_test_add_func("/lessons/the-soma-lessons-can-be-taken", test_the_soma_lessons_can_be_taken);
    g_test_add_func("/lessons/the-hypercube-lessons-can-be-taken",
                    test_the_hypercube_lessons_can_be_taken);
    return g_test_run();
}
