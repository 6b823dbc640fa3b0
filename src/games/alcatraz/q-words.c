#include "games/alcatraz/q-words.h"

#include <glib/gi18n.h>

#include "util/format.h"
#include "util/worked-sum.h"

char *
ta_q_format_value (double value)
{
  g_autofree char *text = ta_format_in_full (value);

  return g_strconcat (value > 0 ? "+" : "", text, NULL);
}

char *
ta_q_step_tell (const TaQStep *step)
{
  const TaQUpdate *update = &step->update;
  int room = ta_move_to (step->move);
  g_autofree char *best = ta_q_format_value (update->best_next);

  if (update->reward != 0)
    return g_strdup_printf (update->reward < 0
                                ? _ ("He goes to room %d and is caught. The reward is −100.")
                                : _ ("He goes to room %d and is free. The reward is +100."),
                            room);
  if (update->best_next < 0)
    return g_strdup_printf (
        _ ("From room %d even his best move is worth %s, so a capture seeps back."), room, best);
  if (update->best_next > 0)
    return g_strdup_printf (_ ("From room %d his best move is worth %s, so an escape seeps back."),
                            room, best);
  for (guint i = 0; i < step->next.count; i++)
    if (step->next.values[i] < 0)
      return g_strdup_printf (
          _ ("From room %d he still has a move worth 0, so the capture does not seep back."), room);
  return g_strdup_printf (_ ("From room %d every move is still worth 0, so nothing seeps back."),
                          room);
}

char *
ta_q_update_write_out (const TaQUpdate *update)
{
  const TaWorkedSum sums[] = {
    { _ ("target = reward + discount × best next value"),
      "# + # × #",
      { update->reward, update->discount, update->best_next },
      update->reward + update->discount * update->best_next,
      update->target },
    { _ ("new value = old value + rate × (target − old value)"),
      "# + # × (# − #)",
      { update->old_value, update->rate, update->target, update->old_value },
      update->old_value + update->rate * (update->target - update->old_value),
      update->new_value },
  };

  return ta_worked_sums_to_markup (sums, G_N_ELEMENTS (sums));
}
