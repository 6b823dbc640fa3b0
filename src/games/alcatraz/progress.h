/* How a prisoner who learns has fared, game by game. */
#pragma once

#include <json-glib/json-glib.h>

#define TA_PROGRESS_MAX_GAMES 100000000
#define TA_CURVE_POINTS 200

/* Totals since he knew nothing. A mark is a move that he thinks loses: one that is crossed out in
 * the notebook, or that has a value below 0 in the table of values. */
typedef struct {
  guint32 games;
  guint32 escapes;
  guint32 avoided; /* The turns in which he passed a marked move by. */
  guint32 marks;
} TaProgress;

typedef struct {
  TaProgress now;
  guint32 stride; /* The games between two points of the curve. It doubles when that is full. */
  guint32 n_points;
  TaProgress curve[TA_CURVE_POINTS];
} TaProgressLog;

/* The knowledge of each prisoner who learns begins with his log. */
static inline const TaProgressLog *
ta_progress_log (GBytes *knowledge)
{
  return g_bytes_get_data (knowledge, NULL);
}

/* Call it once `now` includes another game. */
void ta_progress_log_extend (TaProgressLog *self);

/* A file has the totals first, then what he has learned, and then the curve. The totals leave out
 * the marks, which are counted from what he has learned. */
void ta_progress_write (TaProgress progress, JsonObject *object);
gboolean ta_progress_read (TaProgress *progress, JsonObject *object, GError **error);
void ta_progress_log_write_curve (const TaProgressLog *self, JsonObject *root);
gboolean ta_progress_log_read_curve (TaProgressLog *self, JsonObject *root, guint32 most_marks,
                                     GError **error);
