/* The menu that exports, imports and resets what a prisoner has learned. */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"

#define TA_TYPE_KNOWLEDGE_MENU (ta_knowledge_menu_get_type ())
G_DECLARE_FINAL_TYPE (TaKnowledgeMenu, ta_knowledge_menu, TA, KNOWLEDGE_MENU, AdwBin)

/* What the menu calls it. The texts are untranslated. */
typedef struct {
  const TaAgent *prisoner;
  const char *export_title;
  const char *file_name;
  const char *import_title;
  const char *filter_title;
  const char *imported;
  const char *reset;
} TaKnowledgeWords;

/* The words must outlast the menu. */
void ta_knowledge_menu_set_source (TaKnowledgeMenu *self, TaViewModel *view_model,
                                   const TaKnowledgeWords *words);
