/* Python source, to read or to edit. Emits "edited" when the person has changed it.
 *
 * Tab indents once they have typed or clicked in it. On arriving, and after Escape, Tab moves the
 * focus on, so the keyboard is never trapped. */
#pragma once

#include "app/widgets/template.h"

#define TA_TYPE_CODE_VIEW (ta_code_view_get_type ())
G_DECLARE_FINAL_TYPE (TaCodeView, ta_code_view, TA, CODE_VIEW, AdwBin)

char *ta_code_view_get_text (TaCodeView *self);
/* Shows another text from its start, with nothing to undo. */
void ta_code_view_set_text (TaCodeView *self, const char *text);
/* Changes the text in one step that can be undone, and keeps the cursor on its line. */
void ta_code_view_replace_text (TaCodeView *self, const char *text);

void ta_code_view_set_editable (TaCodeView *self, gboolean editable);

/* Marks one line as wrong. Lines count from 1, and 0 removes the mark. */
void ta_code_view_mark_line (TaCodeView *self, guint line);
/* Puts the cursor at the end of that line, and takes the focus. */
void ta_code_view_go_to_line (TaCodeView *self, guint line);
