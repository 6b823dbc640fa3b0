#include "app/shell/home-page.h"

#include <glib/gi18n.h>

#include "app/board/game-view.h"
#include "app/shell/home-card.h"
#include "app/shell/home-pictures.h"
#include "app/widgets/flow-box.h"
#include "app/widgets/main-menu.h"

struct _TaHomePage {
  AdwBin parent_instance;
  GtkFlowBox *cards;
  GtkWidget *last_opened; /* The focus comes back to it. */
};

G_DEFINE_FINAL_TYPE (TaHomePage, ta_home_page, ADW_TYPE_BIN)

static void
on_opened (TaHomePage *self, GtkWidget *card)
{
  self->last_opened = card;
}

static void
add_card (TaHomePage *self, TaHomeCardContent content)
{
  GtkWidget *card = ta_home_card_new (content);

  if (self->last_opened == NULL)
    self->last_opened = card;
  g_signal_connect_swapped (card, "clicked", G_CALLBACK (on_opened), self);
  ta_flow_box_append_button (self->cards, card);
}

static gboolean
ta_home_page_grab_focus (GtkWidget *widget)
{
  return ta_flow_box_focus_button (TA_HOME_PAGE (widget)->last_opened);
}

static void
ta_home_page_class_init (TaHomePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = ta_page_focus;
  widget_class->grab_focus = ta_home_page_grab_focus;
  g_type_ensure (TA_TYPE_MAIN_MENU);
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("shell/home-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaHomePage, cards);
}

static void
ta_home_page_init (TaHomePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (const TaGameView *const *view = ta_game_views; *view != NULL; view++)
    add_card (self,
              (TaHomeCardContent){ (*view)->game->id, _ ((*view)->game->title), _ ((*view)->idea),
                                   _ ((*view)->pitch), ta_home_draw_game, *view });
  add_card (self, (TaHomeCardContent){ "lessons", _ ("Lessons"), _ ("New here? Start with these"),
                                       _ ("Short lessons in which you predict the agent."),
                                       ta_home_draw_lessons, NULL });
  add_card (self, (TaHomeCardContent){ "lab", _ ("Lab"), _ ("Better, or just lucky?"),
                                       _ ("Run experiments, and watch an agent teach itself."),
                                       ta_home_draw_lab, NULL });
  add_card (self, (TaHomeCardContent){
                      "race", _ ("Race"), _ ("Which way of thinking wins?"),
                      _ ("Four boards, the same new tiles, and a different player on each."),
                      ta_home_draw_race, ta_game_views[0] });
  add_card (self, (TaHomeCardContent){
                      "playground", _ ("Tree Playground"), _ ("Alpha-beta, step by step"),
                      _ ("Type a game tree, guess what gets pruned, and watch the search."),
                      ta_home_draw_playground, NULL });
}

GtkWidget *
ta_home_page_new (void)
{
  return g_object_new (TA_TYPE_HOME_PAGE, NULL);
}
