#include "app/board/visit-marks.h"

#include "search/mcts-agent.h"
#include "util/format.h"

#define RECORD_KEY "ta-visits-record"
#define MOMENT_KEY "ta-visits-moment"

const TaMcts *
ta_visit_marks_find (TaViewModel *view_model, const TaExplanation *explanation)
{
  const TaMcts *record = ta_mcts_of (explanation);

  return record != NULL && record == g_object_get_data (G_OBJECT (view_model), RECORD_KEY)
             ? g_object_get_data (G_OBJECT (view_model), MOMENT_KEY)
             : record;
}

void
ta_visit_marks_show_moment (TaViewModel *view_model, const TaMcts *record, const TaMcts *moment)
{
  g_object_set_data (G_OBJECT (view_model), RECORD_KEY, (gpointer) record);
  g_object_set_data (G_OBJECT (view_model), MOMENT_KEY, (gpointer) moment);
  g_signal_emit_by_name (view_model, "pointed");
}

double
ta_visit_mark_weight (const TaMcts *search, TaMove move)
{
  guint most = 1;

  TA_MCTS_FOR_CHILDREN (child, search, TA_MCTS_ROOT)
    most = MAX (most, search->nodes[child].visits);
  return (double) ta_mcts_count_visits (search, move) / most;
}

void
ta_visit_mark_draw (cairo_t *cr, const TaMcts *search, TaMove move, double x, double y, double size,
                    const TaPalette *palette)
{
  double weight = ta_visit_mark_weight (search, move);
  g_autofree char *count = ta_format_number (ta_mcts_count_visits (search, move));
  /* A bare number would read as a tile or a room. */
  g_autofree char *text = g_strconcat (count, "×", NULL);

  ta_draw_badge (cr, x, y, text, size * (0.85 + 0.35 * weight),
                 weight == 1 ? palette->accent : palette->ink,
                 weight == 1 ? palette->on_accent : palette->surface);
}
