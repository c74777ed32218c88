/* GLib is not built with ThreadSanitizer, which therefore cannot see its locks. The linker sends
 * our calls through these wrappers (--wrap), which tell it of them. */
#include <glib.h>
#include <sanitizer/tsan_interface.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
#define WRAP(type, name, parameters)                                                               \
    type __real_##name parameters;                                                                 \
    type __wrap_##name parameters;                                                                 \
    type __wrap_##name parameters

WRAP(void, g_mutex_lock, (GMutex * mutex))
{
    __real_g_mutex_lock(mutex);
    __tsan_acquire(mutex);
}

WRAP(void, g_mutex_unlock, (GMutex * mutex))
{
    __tsan_release(mutex);
    __real_g_mutex_unlock(mutex);
}

WRAP(gboolean, g_cond_wait_until, (GCond * condition, GMutex *mutex, gint64 deadline))
{
    __tsan_release(mutex);
    gboolean signalled = __real_g_cond_wait_until(condition, mutex, deadline);
    __tsan_acquire(mutex);
    return signalled;
}

static void run_pooled(gpointer item, gpointer data)
{
    __tsan_acquire(item);
    ((GFunc)data)(item, NULL);
}

/* For pools that pass no data of their own. */
WRAP(GThreadPool *, g_thread_pool_new,
     (GFunc run, gpointer data, gint threads, gboolean exclusive, GError **error))
{
    g_assert_null(data);
    return __real_g_thread_pool_new(run_pooled, (gpointer)run, threads, exclusive, error);
}

WRAP(gboolean, g_thread_pool_push, (GThreadPool * pool, gpointer item, GError **error))
{
    __tsan_release(item);
    return __real_g_thread_pool_push(pool, item, error);
}

WRAP(gboolean, g_once_init_enter, (volatile void *location))
{
    gboolean first = (__real_g_once_init_enter)(location);
    __tsan_acquire((void *)location);
    return first;
}

WRAP(void, g_once_init_leave, (volatile void *location, gsize result))
{
    __tsan_release((void *)location);
    __real_g_once_init_leave(location, result);
}

static _Thread_local GDestroyNotify clear_box;

static void clear_last(gpointer box)
{
    __tsan_acquire(box);
    clear_box(box);
}

WRAP(void, g_atomic_rc_box_release_full, (gpointer box, GDestroyNotify clear))
{
    __tsan_release(box);
    clear_box = clear;
    __real_g_atomic_rc_box_release_full(box, clear ? clear_last : NULL);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
