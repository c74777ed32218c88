/* Runs orthant-cli in the test's folder. A line's words have spaces between them. */
#pragma once

#include "support/documents.h"

typedef struct {
    int status;
    char *output;
    char *errors;
} CliOutcome;

void cli_outcome_clear(CliOutcome *outcome);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CliOutcome, cli_outcome_clear)

/* These return the exit status. `more` holds further words from its element `first` on, or is NULL.
 */
int cli_run(CliOutcome *outcome, const char *words);
int cli_run_with(CliOutcome *outcome, const char *words, JsonArray *more, guint first);

/* The line must succeed. */
void cli_do(const char *words);
/* It must succeed, and say this on either stream. */
void cli_says(const char *words, const char *said);
/* It must print JSON that holds this, in which ' stands for ". */
void cli_expect(const char *words, const char *json);
/* It must be refused with this cause, and leave the file as it was. */
void cli_spares(const char *words, const char *cause, const char *name);

/* Whatever `wanted` says, `found` must say too. */
void cli_assert_holds(JsonNode *found, JsonNode *wanted);

/* Files in the test's folder. cli_put_json() turns ' into ". */
void cli_put(const char *name, const char *text);
void cli_put_json(const char *name, const char *text);
char *cli_get(const char *name);
GBytes *cli_get_bytes(const char *name);
gboolean cli_has(const char *name);
void cli_assert_file_contains(const char *name, const char *words);
