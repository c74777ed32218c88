#include "base/parallel.h"

typedef struct {
    int count;
    gint next;
    void (*func)(int index, gpointer data);
    gpointer data;
} Loop;

static gpointer take_turns(gpointer data)
{
    Loop *loop = data;

    for (int index; (index = g_atomic_int_add(&loop->next, 1)) < loop->count;)
        loop->func(index, loop->data);
    return NULL;
}

void ort_parallel_for(int count, int threads, void (*func)(int index, gpointer data), gpointer data)
{
    g_autoptr(GPtrArray) helpers = g_ptr_array_new();
    Loop loop = {.count = count, .func = func, .data = data};

    for (int i = 1; i < MIN(ort_count_threads(threads), count); i++)
        g_ptr_array_add(helpers, g_thread_new("parallel", take_turns, &loop));
    take_turns(&loop);
    for (guint i = 0; i < helpers->len; i++)
        g_thread_join(g_ptr_array_index(helpers, i));
}
