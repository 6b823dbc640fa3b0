#include "app/games/alcatraz/knowledge-menu.h"

#include <glib/gi18n.h>

#include "app/games/alcatraz/prisoner-store.h"
#include "app/widgets/files.h"
#include "core/knowledge-file.h"
#include "util/json-writer.h"

struct _TaKnowledgeMenu {
  AdwBin parent_instance;
  TaGameContext *context;
  const TaKnowledgeWords *words;
};

TA_DEFINE_TEMPLATE_TYPE (TaKnowledgeMenu, ta_knowledge_menu, ADW_TYPE_BIN)

static GBytes *
get_knowledge (TaKnowledgeMenu *self)
{
  return ta_prisoner_store_get (self->context, self->words->prisoner);
}

static void
replace (TaKnowledgeMenu *self, GBytes *knowledge, const char *text)
{
  ta_prisoner_store_offer_undo (GTK_WIDGET (self), self->context, self->words->prisoner, text,
                                get_knowledge (self));
  ta_game_context_replace_knowledge (self->context, self->words->prisoner, knowledge);
}

static gboolean
read_knowledge (GtkWidget *widget, GBytes *bytes, GError **error)
{
  TaKnowledgeMenu *self = TA_KNOWLEDGE_MENU (widget);
  g_autoptr (GBytes) knowledge = ta_knowledge_from_bytes (
      bytes, ta_game_context_get_game (self->context), self->words->prisoner, NULL, error);

  if (knowledge != NULL)
    replace (self, knowledge, _ (self->words->imported));
  return knowledge != NULL;
}

static void
on_import (GtkWidget *widget, const char *action, GVariant *unused)
{
  const TaKnowledgeWords *words = TA_KNOWLEDGE_MENU (widget)->words;

  ta_open_file (widget, _ (words->import_title),
                ta_file_filter_new (_ (words->filter_title), "json"), read_knowledge);
}

static void
on_export (GtkWidget *widget, const char *action, GVariant *unused)
{
  TaKnowledgeMenu *self = TA_KNOWLEDGE_MENU (widget);
  g_autoptr (JsonObject) root = ta_knowledge_to_document (
      get_knowledge (self), ta_game_context_get_game (self->context), self->words->prisoner);

  ta_save_text_as (widget, _ (self->words->export_title), _ (self->words->file_name),
                   ta_json_print (root));
}

static void
on_reset (GtkWidget *widget, const char *action, GVariant *unused)
{
  TaKnowledgeMenu *self = TA_KNOWLEDGE_MENU (widget);
  g_autoptr (GBytes) empty = self->words->prisoner->knowledge->initial (NULL);

  replace (self, empty, _ (self->words->reset));
}

static void
refresh (GtkWidget *widget)
{
  TaKnowledgeMenu *self = TA_KNOWLEDGE_MENU (widget);
  g_autoptr (GBytes) empty = self->words->prisoner->knowledge->initial (NULL);

  gtk_widget_action_set_enabled (widget, "knowledge.reset",
                                 !g_bytes_equal (get_knowledge (self), empty));
}

void
ta_knowledge_menu_set_source (TaKnowledgeMenu *self, TaViewModel *view_model,
                              const TaKnowledgeWords *words)
{
  self->words = words;
  self->context = ta_view_model_get_context (ta_view_model_follow (view_model, self, refresh));
}

static void
ta_knowledge_menu_class_init (TaKnowledgeMenuClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "knowledge.import", NULL, on_import);
  gtk_widget_class_install_action (widget_class, "knowledge.export", NULL, on_export);
  gtk_widget_class_install_action (widget_class, "knowledge.reset", NULL, on_reset);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("games/alcatraz/knowledge-menu.ui"));
}
