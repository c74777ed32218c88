/* A loop whose turns run on several threads. */
#pragma once

#include <glib.h>

/* 0 stands for all the processors. */
static inline int ort_count_threads(int threads)
{
    return threads > 0 ? threads : (int)g_get_num_processors();
}

/* Calls `func` with each index below `count`, and returns when all are done. */
void ort_parallel_for(int count, int threads, void (*func)(int index, gpointer data),
                      gpointer data);
