#include "app/store/practice.h"

#include "app/store/storage.h"
#include "review/review-task.h"

/* These last as long as the app. */
static TaPractice *practice;
static TaSaveFile *file;
static GCancellable *reviewing;

static gpointer
parse (GBytes *bytes, gpointer unused, GError **error)
{
  return ta_practice_from_bytes (bytes, error);
}

static gpointer
snapshot (gpointer unused)
{
  char *text = ta_practice_to_text (practice);

  return g_bytes_new_take (text, strlen (text));
}

static void
open_file (void)
{
  static const TaSaveFormat format = { parse, snapshot, NULL, (GDestroyNotify) g_bytes_unref };
  g_autofree char *path = ta_storage_make_path (ta_storage_home (), "practice", "mistakes.json");

  practice = ta_practice_new ();
  file = ta_save_file_new (path, &format, NULL);
  reviewing = g_cancellable_new ();
  ta_storage_watch_file (ta_storage_home (), file);
  g_signal_connect_swapped (ta_storage_home (), "closing", G_CALLBACK (g_cancellable_cancel),
                            reviewing);
}

/* What could not be saved is newer than the file. */
static TaPractice *
load (void)
{
  gboolean is_first = file == NULL;
  TaPractice *stored;

  if (is_first)
    open_file ();
  stored = is_first || ta_save_file_is_saved (file) ? ta_save_file_load (file) : NULL;
  if (stored != NULL) {
    ta_practice_free (practice);
    practice = stored;
  }
  return practice;
}

static void
save (void)
{
  ta_save_file_touch (file);
  ta_save_file_flush (file);
}

guint
ta_practice_count (void)
{
  return load ()->mistakes->len;
}

static gpointer
copy_match (gconstpointer match, gpointer unused)
{
  return ta_match_copy (match);
}

GPtrArray *
ta_practice_list (void)
{
  return g_ptr_array_copy (load ()->mistakes, copy_match, NULL);
}

void
ta_practice_note_review (const TaReview *review)
{
  if (ta_practice_add (load (), review))
    save ();
}

static void
on_reviewed (GObject *unused, GAsyncResult *result, gpointer data)
{
  g_autoptr (TaReview) review = ta_review_finish (result, NULL);

  if (review != NULL)
    ta_practice_note_review (review);
}

void
ta_practice_note_game (const TaMatch *match)
{
  g_autoptr (TaPlayer) judge = ta_review_find_judge (match);

  load ();
  g_object_unref (ta_review_async (match, judge, FALSE, reviewing, on_reviewed, NULL));
}

void
ta_practice_note_solved (const TaMatch *mistake)
{
  ta_practice_solve (load (), mistake);
  save ();
}
