/* Where a document's unsaved work is kept: two files in the folder "orthant/recovery" of the user's
 * data, the scene and a record of its name and file. The running program holds a lock on the
 * record, so one that nobody holds was left by a crash. Only the autosave's tasks, which run in
 * order, write or remove a draft. */
#pragma once

#include "document/document.h"

typedef struct OrtDraft OrtDraft;

void ort_draft_unref(OrtDraft *draft);

GFile *ort_draft_get_scene(const OrtDraft *draft);
void ort_draft_remove(OrtDraft *draft);
gboolean ort_draft_write(OrtDraft *draft, const OrtScene *scene, const char *record);
char *ort_draft_make_record(OrtDocument *document);

/* "name", "uri" or "stamp"; NULL if the record lacks it. */
char *ort_draft_read_record(const OrtDraft *draft, const char *key);

/* Those that a crash has left. It locks them, so that no other copy of the program offers them too.
 */
GPtrArray *ort_drafts_list_orphans(void);

OrtDraft *ort_draft_new_unique(void);
OrtDraft *ort_draft_ref(OrtDraft *draft);
