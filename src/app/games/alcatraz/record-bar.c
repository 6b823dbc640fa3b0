#include "app/games/alcatraz/record-bar.h"

#include <glib/gi18n.h>

#include "app/drawing/text-scale.h"
#include "app/games/alcatraz/finale.h"
#include "app/games/alcatraz/lesson-bar.h"
#include "app/store/player-key.h"
#include "app/store/results.h"
#include "app/widgets/meter.h"
#include "app/widgets/toast.h"
#include "core/referee.h"
#include "games/alcatraz/agents.h"
#include "games/alcatraz/fate.h"
#include "games/alcatraz/ranks.h"

struct _TaRecordBar {
  AdwBin parent_instance;
  TaViewModel *view_model;
  TaLessonBar *lesson;
  GtkWidget *bar;
  GtkLabel *text;
  GtkDrawingArea *track;
  GtkWidget *finale;
  guint captures; /* On their own. */
};

TA_DEFINE_TEMPLATE_TYPE (TaRecordBar, ta_record_bar, ADW_TYPE_BIN)

/* The person's record against the agent that they face now. FALSE if they face none. */
static gboolean
get_results (TaViewModel *view_model, int *seat, TaResults *results)
{
  TaSession *session = ta_view_model_get_session (view_model);
  g_autofree char *key = NULL;
  TaPlayer *opponent;

  if (!ta_session_is_duel (session))
    return FALSE;
  *seat = ta_session_get_player (session, TA_GUARDS) == NULL ? TA_GUARDS : TA_PRISONER;
  opponent = ta_session_get_player (session, !*seat);
  key = ta_player_key_for_agent (opponent->agent, opponent->settings);
  *results = ta_results_get (ta_game_context_get_settings (ta_view_model_get_context (view_model)),
                             ta_view_model_get_view (view_model)->game, *seat, key);
  return TRUE;
}

static TaStat
count_results (const char *caption, const TaResults *results, TaResult result)
{
  return (TaStat){ g_strdup (caption),
                   g_strdup_printf ("%u", results->unaided[result] + results->helped[result]) };
}

void
ta_alcatraz_list_stats (TaViewModel *view_model, TaStat *stats)
{
  TaResults results;
  int seat;

  stats[0] = (TaStat){
    g_strdup (_ ("His moves")),
    g_strdup_printf (
        "%d/%d", ta_prison (&ta_match_now (ta_view_model_get_match (view_model))->position)->clock,
        TA_PRISON_CLOCK)
  };
  /* A game in a lesson, or beside the main one, is not counted. */
  if (ta_game_context_get_storage (ta_view_model_get_context (view_model)) != ta_storage_home () ||
      !get_results (view_model, &seat, &results))
    return;
  stats[1] =
      count_results (_ ("Captures"), &results, seat == TA_GUARDS ? TA_RESULT_WIN : TA_RESULT_LOSS);
  stats[2] =
      count_results (_ ("Escapes"), &results, seat == TA_GUARDS ? TA_RESULT_LOSS : TA_RESULT_WIN);
}

static gboolean
hunts_learner (TaViewModel *view_model, TaResults *results)
{
  int seat;

  return get_results (view_model, &seat, results) &&
         ta_view_model_find_thinker (view_model, &ta_alcatraz_learner) != NULL;
}

static char *
tell_progress (TaViewModel *view_model, guint unaided, guint guided)
{
  g_autofree char *own = NULL;
  const TaMatch *match = ta_view_model_get_match (view_model);

  if (unaided + guided == 0 && ta_match_is_over (match) &&
      ta_prison_ending (*ta_prison (&ta_match_now (match)->position)) != TA_ENDING_CAUGHT)
    return g_strdup (_ ("He got away. He only learns when you catch him."));
  if (unaided + guided == 0 && ta_view_model_get_live_explanation (view_model) != NULL &&
      ta_session_get_coached (ta_view_model_get_session (view_model)))
    return g_strdup (ta_prison_fate (*ta_prison (&ta_match_now (match)->position)).caught
                         ? _ ("Corner him! The blue arrow is the coach’s move.")
                         : _ ("If he plays well, he can no longer be caught. Undo until “wins” "
                              "appears on the board."));
  if (unaided + guided == 0 && !ta_session_get_coached (ta_view_model_get_session (view_model)))
    return g_strdup (_ ("Corner him, and see what he learns. If you are stuck, turn on Coach."));
  /* Translators: the first %s is a rank, such as Sergeant */
  own = g_strdup_printf (unaided >= TA_CHALLENGE_CAPTURES
                             ? _ ("Your rank: %s · %u captures on your own")
                             : _ ("Your rank: %s · %u of 40 captures on your own"),
                         _ (ta_rank_for (unaided)->title), unaided);
  return guided > 0 ? g_strdup_printf (_ ("%s · %u with help"), own, guided)
                    : g_steal_pointer (&own);
}

/* A bar with a stop for each rank. */
static void
draw_track (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  guint captures = TA_RECORD_BAR (data)->captures;
  TaPalette palette = ta_palette_get ();
  double middle = height / 2.0, length = width - middle;

  ta_meter_draw_length (cr, (TaRect){ 0, middle - 3, length, 6 },
                        (double) captures / TA_CHALLENGE_CAPTURES, TRUE, &palette);
  for (const TaRank *rank = ta_ranks + 1; rank < ta_ranks + TA_N_RANKS; rank++) {
    TaRect stop = { length * rank->captures / TA_CHALLENGE_CAPTURES - middle, 0, height, height };
    g_autofree char *number = g_strdup_printf ("%u", rank->captures);
    gboolean reached = captures >= rank->captures;

    stop = ta_rect_inset (stop, 1);
    ta_fill_rounded (cr, stop, height, reached ? palette.accent : palette.surface);
    ta_stroke_rounded (cr, stop, height, reached ? palette.accent : palette.line, 1);
    ta_set_colour (cr, reached ? palette.on_accent : palette.dim, 1);
    ta_draw_text (cr, stop, number, middle, TA_TEXT_BOLD);
  }
}

static void
present_finale (TaRecordBar *self)
{
  TaResults results;

  if (hunts_learner (self->view_model, &results))
    ta_finale_present (GTK_WIDGET (self), self->view_model, results.unaided[TA_RESULT_WIN],
                       results.unaided[TA_RESULT_LOSS] + results.helped[TA_RESULT_LOSS]);
}

static void
on_ending (GtkWidget *widget, const char *action, GVariant *unused)
{
  present_finale (TA_RECORD_BAR (widget));
}

/* The scorekeeper has counted the capture by now. */
static void
on_moved (TaRecordBar *self)
{
  const TaMatch *match = ta_view_model_get_match (self->view_model);
  g_autofree char *news = NULL;
  const TaRank *rank;
  TaResults results;

  if (ta_prison_ending (*ta_prison (&ta_match_now (match)->position)) != TA_ENDING_CAUGHT ||
      !ta_referee_is_unaided (match) || !hunts_learner (self->view_model, &results))
    return;
  rank = ta_rank_for (results.unaided[TA_RESULT_WIN]);
  if (rank == ta_ranks || rank->captures != results.unaided[TA_RESULT_WIN])
    return;
  if (rank->captures == TA_CHALLENGE_CAPTURES) {
    present_finale (self);
    return;
  }
  /* Translators: two ranks, and the captures that the second takes */
  news = g_strdup_printf (_ ("Promoted to %s! Next: %s at %u"), _ (rank->title), _ (rank[1].title),
                          rank[1].captures);
  ta_toast (GTK_WIDGET (self), news);
}

static void
refresh (GtkWidget *widget)
{
  TaRecordBar *self = TA_RECORD_BAR (widget);
  TaResults results;
  gboolean shown = hunts_learner (self->view_model, &results) &&
                   !gtk_widget_get_visible (GTK_WIDGET (self->lesson));

  gtk_widget_set_visible (self->bar, shown);
  if (!shown || ta_session_is_thinking (ta_view_model_get_session (self->view_model)))
    return;
  ta_label_take (self->text, tell_progress (self->view_model, results.unaided[TA_RESULT_WIN],
                                            results.helped[TA_RESULT_WIN]));
  self->captures = results.unaided[TA_RESULT_WIN];
  /* Before the first capture, the text does not say what the track counts. */
  gtk_widget_set_visible (GTK_WIDGET (self->track),
                          self->captures + results.helped[TA_RESULT_WIN] > 0 &&
                              self->captures < TA_CHALLENGE_CAPTURES);
  gtk_widget_action_set_enabled (widget, "challenge.ending",
                                 self->captures >= TA_CHALLENGE_CAPTURES);
  gtk_widget_set_visible (self->finale, self->captures >= TA_CHALLENGE_CAPTURES);
  gtk_widget_queue_draw (GTK_WIDGET (self->track));
}

GtkWidget *
ta_record_bar_new (TaViewModel *view_model)
{
  TaRecordBar *self = g_object_new (TA_TYPE_RECORD_BAR, NULL);

  self->view_model = ta_view_model_follow (view_model, self, refresh);
  ta_lesson_bar_set_view_model (self->lesson, view_model);
  ta_grow_with_text (self->track, "content-height");
  gtk_drawing_area_set_draw_func (self->track, draw_track, self, NULL);
  ta_connect (ta_view_model_get_session (view_model), "moved", on_moved, self);
  return GTK_WIDGET (self);
}

static void
ta_record_bar_class_init (TaRecordBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "challenge.ending", NULL, on_ending);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("games/alcatraz/record-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaRecordBar, lesson);
  gtk_widget_class_bind_template_child (widget_class, TaRecordBar, bar);
  gtk_widget_class_bind_template_child (widget_class, TaRecordBar, text);
  gtk_widget_class_bind_template_child (widget_class, TaRecordBar, track);
  gtk_widget_class_bind_template_child (widget_class, TaRecordBar, finale);
}
