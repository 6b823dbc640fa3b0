#include "games/alcatraz/progress.h"

#include <glib/gi18n.h>

#include "games/alcatraz/prison.h"
#include "util/error.h"
#include "util/json.h"

void
ta_progress_log_extend (TaProgressLog *self)
{
  if (self->n_points == TA_CURVE_POINTS) {
    self->stride *= 2;
    self->n_points /= 2;
    for (guint i = 0; i < TA_CURVE_POINTS; i++)
      self->curve[i] = i < self->n_points ? self->curve[2 * i + 1] : (TaProgress){ 0 };
  }
  if (self->now.games % self->stride == 0)
    self->curve[self->n_points++] = self->now;
}

void
ta_progress_write (TaProgress progress, JsonObject *object)
{
  json_object_set_int_member (object, "games", progress.games);
  json_object_set_int_member (object, "escapes", progress.escapes);
  json_object_set_int_member (object, "avoided", progress.avoided);
}

void
ta_progress_log_write_curve (const TaProgressLog *self, JsonObject *root)
{
  JsonArray *list;

  json_object_set_int_member (root, "stride", self->stride);
  list = ta_json_add_array (root, "curve");
  for (guint i = 0; i < self->n_points; i++) {
    JsonObject *point = ta_json_append_object (list);

    ta_progress_write (self->curve[i], point);
    json_object_set_int_member (point, "marks", self->curve[i].marks);
  }
}

gboolean
ta_progress_read (TaProgress *progress, JsonObject *object, GError **error)
{
  return ta_json_get_uint (object, "games", 0, TA_PROGRESS_MAX_GAMES, &progress->games, error) &&
         ta_json_get_uint (object, "escapes", 0, progress->games, &progress->escapes, error) &&
         ta_json_get_uint (object, "avoided", 0, progress->games * TA_PRISON_CLOCK,
                           &progress->avoided, error);
}

/* Whether these totals can be reached from those before. */
static gboolean
can_follow (const TaProgress *before, const TaProgress *after)
{
  return after->escapes - before->escapes <= after->games - before->games &&
         after->avoided >= before->avoided;
}

static gboolean
fail_curve (GError **error)
{
  return ta_fail (error, _ ("The learning curve does not fit the games played"));
}

gboolean
ta_progress_log_read_curve (TaProgressLog *self, JsonObject *root, guint32 most_marks,
                            GError **error)
{
  JsonArray *list = ta_json_get_array (root, "curve", error);
  TaProgress last = { 0 };

  if (list == NULL ||
      !ta_json_get_uint (root, "stride", 0, TA_PROGRESS_MAX_GAMES, &self->stride, error))
    return FALSE;
  self->n_points = json_array_get_length (list);
  if (self->stride == 0 || self->n_points > TA_CURVE_POINTS ||
      self->n_points != self->now.games / self->stride)
    return fail_curve (error);
  for (guint i = 0; i < self->n_points; last = self->curve[i++]) {
    JsonObject *object = ta_json_get_element (list, i, error);
    TaProgress *point = &self->curve[i];

    if (object == NULL || !ta_progress_read (point, object, error) ||
        !ta_json_get_uint (object, "marks", 0, most_marks, &point->marks, error))
      return FALSE;
    if (point->games != last.games + self->stride || !can_follow (&last, point))
      return fail_curve (error);
  }
  return can_follow (&last, &self->now) || fail_curve (error);
}
