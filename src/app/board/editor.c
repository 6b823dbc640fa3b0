#include "app/board/editor.h"

TaEditor
ta_editor_for (const TaGameView *view)
{
  TaEditor editor = view->input->editor != NULL ? *view->input->editor : (TaEditor){ 0 };

  if (editor.draw == NULL)
    editor.draw = view->drawing->draw;
  if (editor.count_cells == NULL)
    editor.count_cells = view->input->count_cells;
  if (editor.locate_cell == NULL)
    editor.locate_cell = view->input->locate_cell;
  if (editor.describe_cell == NULL)
    editor.describe_cell = view->words->describe_cell;
  return editor;
}

static void
clear_key (gpointer key)
{
  g_free (((TaEditorKey *) key)->typed);
  g_free (((TaEditorKey *) key)->label);
}

GArray *
ta_editor_list_keys (const TaEditor *self, const TaPosition *position)
{
  GArray *keys = g_array_new (FALSE, FALSE, sizeof (TaEditorKey));

  g_array_set_clear_func (keys, clear_key);
  if (self->list_keys != NULL)
    self->list_keys (position, keys);
  return keys;
}

void
ta_editor_add_key (GArray *keys, const char *typed, const char *label)
{
  TaEditorKey key = { g_ascii_strdown (typed, -1), g_strdup (label) };

  g_array_append_val (keys, key);
}
