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
on_meet_qlearner (GtkWidget *body)
{
  TaGameContext *context = ta_view_model_get_context (ta_view_model_of (body));
  TaSession *session = ta_game_context_get_session (context);

  ta_game_context_replace_match (
      context, ta_deal_match (ta_game_context_get_game (context),
                              ta_match_get_rules (ta_session_get_match (session))));
  ta_session_set_player (
      session, TA_PRISONER,
      ta_player_find (ta_game_context_get_agents (context), ta_alcatraz_qlearner.id));
  ta_close_dialog (body);
}

void
ta_finale_present (GtkWidget *parent, TaViewModel *view_model, guint captures, guint escapes)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (TA_RESOURCE ("games/alcatraz/finale.ui"));
  GtkWidget *body = GTK_WIDGET (gtk_builder_get_object (builder, "body"));
  TaGameContext *context = ta_view_model_get_context (ta_view_model_keep (view_model, body));

  g_signal_connect_swapped (gtk_builder_get_object (builder, "meet"), "clicked",
                            G_CALLBACK (on_meet_qlearner), body);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (gtk_builder_get_object (builder, "picture")),
                                  draw_picture, NULL, NULL);
  ta_label_take (GTK_LABEL (gtk_builder_get_object (builder, "tally")),
                 g_strdup_printf (_ ("Captures on your own: %u · escapes: %u"), captures, escapes));
  ta_label_take (
      GTK_LABEL (gtk_builder_get_object (builder, "moral")),
      g_strdup_printf (
          _ ("He has crossed out %u of the %u losing moves, and you kept finding new ones. He "
             "learned where he was caught, but never why. His cellmate learns in another way."),
          ta_progress_log (ta_prisoner_store_get (context, &ta_alcatraz_learner))->now.marks,
          ta_prison_count_losing_moves ()));
  ta_dialog_present (parent, _ ("Challenge Met"), body, NULL,
                     ta_dialog_fit (parent, body, TALLEST));
}
