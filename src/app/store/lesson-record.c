#include "app/store/lesson-record.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "app/store/storage.h"
#include "lessons/lesson-file.h"

#define LESSON_SUFFIX ".lesson"

/* With two empty texts, the folder. */
static char *
build_path (const char *id, const char *suffix)
{
  g_autofree char *name = g_strconcat (id, suffix, NULL);

  return g_build_filename (g_get_user_data_dir (), "thinkaloud", "lessons", name, NULL);
}

static gpointer
parse (GBytes *bytes, gpointer unused, GError **error)
{
  return ta_hand_in_from_bytes (bytes, error);
}

static gpointer
snapshot (gpointer self)
{
  char *text = ta_hand_in_to_text (((TaLessonRecord *) self)->work);

  return g_bytes_new_take (text, strlen (text));
}

TaLessonRecord *
ta_lesson_record_new (const TaLesson *lesson)
{
  static const TaSaveFormat format = { parse, snapshot, NULL, (GDestroyNotify) g_bytes_unref };
  TaLessonRecord *self = g_new (TaLessonRecord, 1);
  g_autofree char *path = build_path (lesson->id, ".json");

  *self = (TaLessonRecord){ ta_hand_in_new (lesson), ta_save_file_new (path, &format, self) };
  ta_storage_share_file (ta_storage_home (), self->file,
                         (TaRecentLabel){ TA_RECENT_ANSWERS, NULL, _ (lesson->title) });
  return self;
}

void
ta_lesson_record_load (TaLessonRecord *self)
{
  g_autoptr (TaHandIn) earlier = ta_save_file_load (self->file);

  if (earlier != NULL)
    ta_hand_in_resume (self->work, earlier);
}

void
ta_lesson_record_free (TaLessonRecord *self)
{
  ta_save_file_close (self->file);
  ta_hand_in_free (self->work);
  g_free (self);
}

gboolean
ta_lesson_record_restore (GBytes *bytes, GError **error)
{
  g_autoptr (TaHandIn) work = ta_hand_in_from_bytes (bytes, error);
  g_autofree char *path = NULL;
  GBytes *present;

  if (work == NULL)
    return FALSE;
  path = build_path (g_strdelimit (work->lesson_id, "/", '_'), ".json");
  present = ta_load_file (path, NULL);
  if (present != NULL)
    ta_storage_keep (ta_storage_home (),
                     (TaRecentLabel){ TA_RECENT_ANSWERS, NULL, work->lesson_title }, present);
  return ta_replace_file (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
}

gboolean
ta_keep_own_lesson (const TaLesson *lesson, GError **error)
{
  g_autofree char *path = build_path (lesson->id, LESSON_SUFFIX);

  ta_sweep_drafts (path);
  return ta_replace_file (path, lesson->source, strlen (lesson->source), error);
}

static gint64
find_time (const char *path)
{
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return 0;
  return status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000;
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  gint64 a_time = find_time (*(char *const *) a), b_time = find_time (*(char *const *) b);

  return (a_time < b_time) - (a_time > b_time);
}

static gboolean
looks_the_same (gconstpointer first, gconstpointer second)
{
  const TaLesson *a = first, *b = second;

  return g_str_equal (a->title, b->title) && g_strcmp0 (a->about, b->about) == 0;
}

GPtrArray *
ta_list_own_lessons (void)
{
  GPtrArray *lessons = g_ptr_array_new_with_free_func ((GDestroyNotify) ta_lesson_unref);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *path = build_path ("", "");
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    if (g_str_has_suffix (name, LESSON_SUFFIX))
      g_ptr_array_add (paths, build_path (name, ""));
  g_ptr_array_sort (paths, compare_times);
  for (guint i = 0; i < paths->len; i++) {
    g_autoptr (GBytes) bytes = ta_load_file (g_ptr_array_index (paths, i), NULL);
    g_autoptr (TaLesson) lesson = bytes != NULL ? ta_lesson_from_bytes (bytes, NULL) : NULL;

    if (lesson != NULL && !g_ptr_array_find_with_equal_func (lessons, lesson, looks_the_same, NULL))
      g_ptr_array_add (lessons, g_steal_pointer (&lesson));
  }
  return lessons;
}

guint
ta_count_steps_done (const TaLesson *lesson)
{
  g_autofree char *path = build_path (lesson->id, ".json");
  g_autoptr (GBytes) bytes = ta_load_file (path, NULL);
  g_autoptr (TaHandIn) work = bytes != NULL ? ta_hand_in_from_bytes (bytes, NULL) : NULL;

  return work != NULL ? work->steps_done : 0;
}
