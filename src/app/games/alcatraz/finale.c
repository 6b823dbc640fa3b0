#include "app/games/alcatraz/finale.h"

#include <glib/gi18n.h>

#include "app/games/alcatraz/drawing.h"
#include "app/games/alcatraz/plan.h"
#include "app/games/alcatraz/prisoner-store.h"
#include "app/widgets/dialog.h"
#include "app/widgets/present.h"
#include "games/alcatraz/agents.h"
#include "games/alcatraz/fate.h"

#define TALLEST 620

struct _TaFinale {
  AdwBin parent_instance;
  TaGameContext *context;
  GtkDrawingArea *picture;
  GtkLabel *tally;
  GtkLabel *moral;
};

TA_DEFINE_TEMPLATE_TYPE (TaFinale, ta_finale, ADW_TYPE_BIN)

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  TaPrison back_in_his_cell = { 1 << 3 | 1 << 6 | 1 << 9, TA_ROOM_CELL, TA_PRISONER };
  TaRect rect = { 0, 0, width, height };
  TaPalette palette = ta_palette_get ();

  ta_alcatraz_draw_move (cr, rect, back_in_his_cell, NULL, 0, &palette);
  ta_plan_draw_bubble (cr, ta_plan_fit (rect), TA_ROOM_CELL, _ ("You win, Warden."));
}

static void
on_meet_qlearner (TaFinale *self)
{
  TaSession *session = ta_game_context_get_session (self->context);

  ta_game_context_replace_match (
      self->context, ta_deal_match (ta_game_context_get_game (self->context),
                                    ta_match_get_rules (ta_session_get_match (session))));
  ta_session_set_player (
      session, TA_PRISONER,
      ta_player_find (ta_game_context_get_agents (self->context), ta_alcatraz_qlearner.id));
  ta_close_dialog (GTK_WIDGET (self));
}

void
ta_finale_present (GtkWidget *parent, TaViewModel *view_model, guint captures, guint escapes)
{
  TaFinale *self = g_object_new (TA_TYPE_FINALE, NULL);

  self->context = ta_view_model_get_context (ta_view_model_keep (view_model, self));
  gtk_drawing_area_set_draw_func (self->picture, draw_picture, NULL, NULL);
  ta_label_take (self->tally,
                 g_strdup_printf (_ ("Captures on your own: %u · escapes: %u"), captures, escapes));
  ta_label_take (
      self->moral,
      g_strdup_printf (
          _ ("He has crossed out %u of the %u losing moves, and you kept finding new ones. He "
             "learned where he was caught, but never why. His cellmate learns in another way."),
          ta_progress_log (ta_prisoner_store_get (self->context, &ta_alcatraz_learner))->now.marks,
          ta_prison_count_losing_moves ()));
  ta_dialog_present (parent, _ ("Challenge Met"), GTK_WIDGET (self), NULL,
                     ta_dialog_fit (parent, GTK_WIDGET (self), TALLEST));
}

static void
ta_finale_class_init (TaFinaleClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("games/alcatraz/finale.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaFinale, picture);
  gtk_widget_class_bind_template_child (widget_class, TaFinale, tally);
  gtk_widget_class_bind_template_child (widget_class, TaFinale, moral);
  gtk_widget_class_bind_template_callback (widget_class, on_meet_qlearner);
}
