#include "app/shell/home-page.h"

#include <glib/gi18n.h>

#include "app/board/game-view.h"
#include "app/shell/home-pictures.h"
#include "app/shell/home-progress.h"
#include "app/widgets/flow-box.h"

struct _TaHomePage {
  AdwBin parent_instance;
  GPtrArray *contexts;
  GPtrArray *game_cards; /* One for each context. */
  TaHomeCard *lead_card;
  TaHomeCard *lessons_card;
  TaHomeCard *practice_card;
  GtkWidget *last_opened; /* The focus comes back to it. */

  GtkFlowBox *lead;
  GtkFlowBox *games;
  GtkFlowBox *others;
};

TA_DEFINE_TEMPLATE_TYPE (TaHomePage, ta_home_page, ADW_TYPE_BIN)

static void
on_opened (TaHomePage *self, GtkWidget *card)
{
  self->last_opened = card;
}

static TaHomeCard *
add_card (TaHomePage *self, GtkFlowBox *box, TaHomeCardShape shape)
{
  TaHomeCard *card = ta_home_card_new (shape);

  g_signal_connect_swapped (card, "clicked", G_CALLBACK (on_opened), self);
  ta_flow_box_append_button (box, GTK_WIDGET (card));
  return card;
}

static void
add_game (TaHomePage *self, const TaGameView *view)
{
  TaHomeCard *card = add_card (self, self->games, TA_HOME_CARD_TALL);

  ta_home_card_show (card,
                     (TaHomeCardContent){ "win.open", view->game->id,
                                          .title = _ (view->game->title), _ (view->words->idea),
                                          _ (view->words->pitch), ta_home_draw_game, view });
  g_ptr_array_add (self->game_cards, card);
}

static TaHomeCard *
add_other (TaHomePage *self, const char *page, const char *title, const char *pitch,
           GtkDrawingAreaDrawFunc draw)
{
  TaHomeCard *card = add_card (self, self->others, TA_HOME_CARD_LOW);

  ta_home_card_show (card, (TaHomeCardContent){ "win.open", page, .title = title, .pitch = pitch,
                                                draw, ta_game_views[ta_game_view_find_race ()] });
  return card;
}

static void
add_others (TaHomePage *self)
{
  self->lessons_card = add_other (self, "lessons", _ ("Lessons"),
                                  _ ("Predict what the agent will do."), ta_home_draw_lessons);
  self->practice_card = add_card (self, self->others, TA_HOME_CARD_LOW);
  add_other (self, "playground", _ ("Tree Playground"),
             _ ("Type a game tree, guess what gets pruned, and watch the search."),
             ta_home_draw_playground);
  add_other (self, "race", _ ("Race"),
             _ (ta_game_views[ta_game_view_find_race ()]->words->race_pitch), ta_home_draw_race);
  add_other (self, "lab", _ ("Lab"), _ ("Run experiments, and watch an agent teach itself."),
             ta_home_draw_lab);
  add_other (self, "workshop", _ ("Workshop"),
             _ ("Write an agent of your own in Python, and see how it does."),
             ta_home_draw_workshop);
}

/* The arrows lead on from one box of cards to the next. */
static gboolean
on_keynav_failed (TaHomePage *self, GtkDirectionType direction, GtkFlowBox *box)
{
  GtkFlowBox *above = box == self->others ? self->games : self->lead;
  GtkFlowBox *below = box == self->lead ? self->games : self->others;
  GtkFlowBox *next = direction == GTK_DIR_UP || direction == GTK_DIR_LEFT ? above : below;

  if (next != box)
    ta_flow_box_focus_button (
        gtk_flow_box_child_get_child (gtk_flow_box_get_child_at_index (next, 0)));
  return TRUE;
}

static void
refresh (TaHomePage *self)
{
  ta_home_show_lead (self->lead_card, self->contexts);
  for (guint i = 0; i < self->contexts->len; i++)
    ta_home_show_game_progress (g_ptr_array_index (self->game_cards, i),
                                g_ptr_array_index (self->contexts, i));
  ta_home_show_course_progress (self->lessons_card);
  ta_home_show_practice (self->practice_card);
}

GtkWidget *
ta_home_page_new (GPtrArray *contexts)
{
  TaHomePage *self = g_object_new (TA_TYPE_HOME_PAGE, NULL);

  ta_own (self, contexts, g_ptr_array_ref (contexts), g_ptr_array_unref);
  ta_own (self, game_cards, g_ptr_array_new (), g_ptr_array_unref);
  self->lead_card = add_card (self, self->lead, TA_HOME_CARD_LEAD);
  self->last_opened = GTK_WIDGET (self->lead_card);
  for (guint i = 0; i < contexts->len; i++) {
    add_game (self, ta_game_view_for (ta_game_context_get_game (g_ptr_array_index (contexts, i))));
    ta_connect (g_ptr_array_index (contexts, i), "resumed", refresh, self);
  }
  add_others (self);
  g_signal_connect (self, "map", G_CALLBACK (refresh), NULL);
  return GTK_WIDGET (self);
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
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("shell/home-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaHomePage, lead);
  gtk_widget_class_bind_template_child (widget_class, TaHomePage, games);
  gtk_widget_class_bind_template_child (widget_class, TaHomePage, others);
  gtk_widget_class_bind_template_callback (widget_class, on_keynav_failed);
}
