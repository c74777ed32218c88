/* Stopping long work from the terminal. */
#pragma once

#include <gio/gio.h>

/* From now on, SIGINT and SIGTERM cancel this, so that work can clear up after itself. */
GCancellable *ort_cli_catch_signals(void);
