#include "app/games/alcatraz/record-bar.h"

#include <glib/gi18n.h>

#include "app/games/alcatraz/lesson-bar.h"
#include "app/store/player-key.h"
#include "app/store/results.h"
#include "app/widgets/meter.h"
#include "games/alcatraz/agents.h"
#include "games/alcatraz/fate.h"

#define CHALLENGE 40

struct _TaRecordBar {
  AdwBin parent_instance;
  TaViewModel *view_model;
  TaLessonBar *lesson;
  GtkWidget *bar;
  GtkLabel *text;
  TaMeter *meter;
};

G_DEFINE_FINAL_TYPE (TaRecordBar, ta_record_bar, ADW_TYPE_BIN)

/* The person's against the agent that they face now. FALSE if they face none. */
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
  *results = ta_results_get (ta_shelf_get_settings (ta_view_model_get_shelf (view_model)),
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
    g_strdup (_ ("Moves")),
    g_strdup_printf (
        "%d/%d", ta_prison (&ta_match_now (ta_view_model_get_match (view_model))->position)->clock,
        TA_PRISON_CLOCK)
  };
  if (!get_results (view_model, &seat, &results))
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
  const TaMatch *match = ta_view_model_get_match (view_model);

  if (unaided + guided == 0 && ta_view_model_get_live_explanation (view_model) != NULL &&
      ta_session_get_coached (ta_view_model_get_session (view_model)))
    return g_strdup (ta_prison_fate (*ta_prison (&ta_match_now (match)->position)).caught
                         ? _ ("Corner him! To begin with, follow the blue arrow.")
                         : _ ("Now he can get out. Undo, or hope that he slips."));
  if (unaided + guided == 0 && !ta_session_get_coached (ta_view_model_get_session (view_model)))
    return g_strdup (_ ("Corner him, and see what he learns. If you are stuck, turn on Coach."));
  if (unaided >= CHALLENGE)
    return g_strdup_printf (_ ("Challenge met! Captures on your own: %u · with help: %u"), unaided,
                            guided);
  return g_strdup_printf (_ ("Captures on your own: %u of %d · with help: %u"), unaided, CHALLENGE,
                          guided);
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
  ta_meter_show_length (self->meter,
                        MIN (results.unaided[TA_RESULT_WIN], CHALLENGE) / (double) CHALLENGE, TRUE);
}

GtkWidget *
ta_record_bar_new (TaViewModel *view_model)
{
  TaRecordBar *self = g_object_new (TA_TYPE_RECORD_BAR, NULL);

  self->view_model = ta_view_model_follow (view_model, self, refresh);
  ta_lesson_bar_set_view_model (self->lesson, view_model);
  return GTK_WIDGET (self);
}

static void
ta_record_bar_class_init (TaRecordBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (TA_TYPE_LESSON_BAR);
  g_type_ensure (TA_TYPE_METER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("games/alcatraz/record-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaRecordBar, lesson);
  gtk_widget_class_bind_template_child (widget_class, TaRecordBar, bar);
  gtk_widget_class_bind_template_child (widget_class, TaRecordBar, text);
  gtk_widget_class_bind_template_child (widget_class, TaRecordBar, meter);
}

static void
ta_record_bar_init (TaRecordBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
