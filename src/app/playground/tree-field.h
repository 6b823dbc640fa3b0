/* The playground's text, its rules, and what is wrong with it. It keeps the last text that was a
 * tree in the preferences. Emits "changed" when it holds a new tree, and "entered". */
#pragma once

#include "app/widgets/template.h"

#define TA_TYPE_TREE_FIELD (ta_tree_field_get_type ())
G_DECLARE_FINAL_TYPE (TaTreeField, ta_tree_field, TA, TREE_FIELD, AdwBin)

/* The last text that was a tree, which alpha-beta can search. Never NULL. */
GBytes *ta_tree_field_get_tree (TaTreeField *self);

void ta_tree_field_set_text (TaTreeField *self, const char *text);

/* From now on it neither writes nor follows the preferences. */
void ta_tree_field_set_apart (TaTreeField *self);
