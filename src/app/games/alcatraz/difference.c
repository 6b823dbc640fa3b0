#include "app/games/alcatraz/difference.h"

#include "app/games/alcatraz/plan.h"

void
ta_alcatraz_mark_difference (cairo_t *cr, TaRect area, const TaPosition *position,
                             const TaPosition *other, const TaPalette *palette)
{
  TaPrison ours = *ta_prison (position), theirs = *ta_prison (other);
  TaPlan plan = ta_plan_fit (area);

  ta_set_colour (cr, palette->accent, 1);
  cairo_set_line_width (cr, 1.5);
  for (int room = 0; room < TA_ROOMS; room++) {
    graphene_point_t at = ta_plan_along (plan, ta_prison_move (room, room), 0);

    if ((room == ours.prisoner && room != theirs.prisoner) ||
        (ta_prison_has_guard (ours, room) && !ta_prison_has_guard (theirs, room))) {
      ta_path_circle (cr, at.x, at.y, plan.unit * 0.42 + 2);
      cairo_stroke (cr);
    }
  }
}
