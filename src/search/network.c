#include "search/network.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "search/weights-file.h"
#include "util/error.h"
#include "util/save-file.h"
#include "weights-resources.h"

#define SEAL_DIGITS 12
/* More than an experiment, a replay and a game can use at once. */
#define MOST_SEALED 12

const TaSettingGroup ta_network_settings = {
  .title = N_ ("Network"),
  .settings =
      (const TaSetting[]){
          { "weights", TA_SETTING_FILE, 0, 0, 0, N_ ("Weights"),
            N_ ("A file of trained weights, or nothing for those that are built in."),
            TA_SETTING_ADVANCED },
          { 0 },
      },
};

/* Differs once a file has been written. All 0 if there is none. */
typedef struct {
  gint64 inode;
  gint64 size;
  gint64 nanoseconds;
} Stamp;

typedef struct {
  const TaNetworkShape *shape;
  double file;
  Stamp stamp;
  GBytes *weights;
  GError *error; /* Then the weights are all 0. */
} Loaded;

static GRWLock lock;
static GSList *networks; /* The one that was last checked comes first. */

guint32 *
ta_episode_add (TaEpisode *self, const TaNetworkShape *shape, double reward)
{
  float points = (float) reward;
  guint length = self->features->len;

  g_array_append_val (self->rewards, points);
  g_array_set_size (self->features, length + shape->n_patterns);
  return &g_array_index (self->features, guint32, length);
}

static gpointer
open_built_in (gpointer unused)
{
  ta_weights_register_resource ();
  return ta_weights_get_resource ();
}

/* The digits after the #, or NULL. */
static const char *
find_seal (double file)
{
  const char *mark = strrchr (ta_setting_get_path (file), '#');

  return mark != NULL && strlen (mark + 1) == SEAL_DIGITS &&
                 strspn (mark + 1, "0123456789abcdef") == SEAL_DIGITS
             ? mark + 1
             : NULL;
}

static char *
copy_path (double file)
{
  const char *path = ta_setting_get_path (file);

  return g_strndup (path, strlen (path) - (find_seal (file) != NULL ? SEAL_DIGITS + 1 : 0));
}

static Stamp
read_stamp (double file)
{
  g_autofree char *path = copy_path (file);
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return (Stamp){ 0 };
  return (Stamp){ (gint64) status.st_ino, status.st_size,
                  (gint64) (status.st_ctim.tv_sec * 1000000000ULL + status.st_ctim.tv_nsec) };
}

static GBytes *
read_file (const TaNetworkShape *shape, double file, GError **error)
{
  g_autofree char *path = copy_path (file);
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (GBytes) bytes = ta_load_file (path, error);
  g_autofree char *checksum = NULL;
  GBytes *weights;

  if (bytes == NULL)
    return NULL;
  if (find_seal (file) != NULL) {
    checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
    if (!g_str_has_prefix (checksum, find_seal (file))) {
      ta_fail (error, _ ("%s has changed, and no longer holds the network that played"), name);
      return NULL;
    }
  }
  weights = ta_weights_from_bytes (bytes, shape, NULL, error);
  if (weights == NULL)
    g_prefix_error (error, "%s: ", name);
  return weights;
}

static GBytes *
read_built_in (const TaNetworkShape *shape, GError **error)
{
  static GOnce once = G_ONCE_INIT;
  g_autofree char *resource = g_strdup_printf ("/org/thinkaloud/weights/%s.weights", shape->game);
  g_autoptr (GBytes) bytes =
      g_resource_lookup_data (g_once (&once, open_built_in, NULL), resource, 0, error);

  return bytes != NULL ? ta_weights_from_bytes (bytes, shape, NULL, error) : NULL;
}

static Loaded *
find_loaded (const TaNetworkShape *shape, double file)
{
  for (const GSList *link = networks; link != NULL; link = link->next)
    if (((Loaded *) link->data)->shape == shape && ((Loaded *) link->data)->file == file)
      return link->data;
  return NULL;
}

static void
drop (Loaded *loaded)
{
  networks = g_slist_remove (networks, loaded);
  g_bytes_unref (loaded->weights);
  g_clear_error (&loaded->error);
  g_free (loaded);
}

static void
drop_oldest_sealed (void)
{
  guint count = 0;

  for (const GSList *link = networks; link != NULL; link = link->next) {
    if (find_seal (((Loaded *) link->data)->file) != NULL && ++count > MOST_SEALED) {
      drop (link->data);
      return;
    }
  }
}

static gboolean
follows_its_file (const Loaded *loaded)
{
  return loaded->file != 0 && (find_seal (loaded->file) == NULL || loaded->error != NULL);
}

static void
load (const TaNetworkShape *shape, double file)
{
  Loaded *loaded;

  g_rw_lock_writer_lock (&lock);
  if (find_loaded (shape, file) == NULL) {
    loaded = g_new (Loaded, 1);
    *loaded = (Loaded){ shape, file, read_stamp (file) };
    loaded->weights =
        file != 0 ? read_file (shape, file, &loaded->error) : read_built_in (shape, &loaded->error);
    if (loaded->weights == NULL)
      loaded->weights =
          g_bytes_new_take (g_new0 (float, shape->n_weights), shape->n_weights * sizeof (float));
    networks = g_slist_prepend (networks, loaded);
    drop_oldest_sealed ();
  }
  g_rw_lock_writer_unlock (&lock);
}

void
ta_network_refresh (const TaNetworkShape *shape, const TaSettings *settings)
{
  double file = ta_settings_get (settings, "weights");
  Loaded *loaded;
  Stamp stamp;

  if (file == 0)
    return;
  stamp = read_stamp (file);
  g_rw_lock_writer_lock (&lock);
  loaded = find_loaded (shape, file);
  if (loaded != NULL && follows_its_file (loaded) &&
      memcmp (&stamp, &loaded->stamp, sizeof stamp) != 0)
    drop (loaded);
  else if (loaded != NULL)
    networks = g_slist_prepend (g_slist_remove (networks, loaded), loaded);
  g_rw_lock_writer_unlock (&lock);
}

static GBytes *
look_up (const TaNetworkShape *shape, const TaSettings *settings, GError **error)
{
  double file = ta_settings_get (settings, "weights");
  GBytes *weights = NULL;

  while (weights == NULL) {
    const Loaded *loaded;

    g_rw_lock_reader_lock (&lock);
    loaded = find_loaded (shape, file);
    weights = loaded != NULL ? g_bytes_ref (loaded->weights) : NULL;
    if (loaded != NULL && loaded->error != NULL && error != NULL)
      *error = g_error_copy (loaded->error);
    g_rw_lock_reader_unlock (&lock);
    if (weights == NULL)
      load (shape, file);
  }
  return weights;
}

GBytes *
ta_network_load (const TaNetworkShape *shape, const TaSettings *settings, GError **error)
{
  GError *trouble = NULL;
  g_autoptr (GBytes) weights = NULL;

  ta_network_refresh (shape, settings);
  weights = look_up (shape, settings, &trouble);
  if (trouble == NULL)
    return g_steal_pointer (&weights);
  g_propagate_error (error, trouble);
  return NULL;
}

GBytes *
ta_network_get (const TaQuestion *question)
{
  return look_up (question->agent->network, question->settings, NULL);
}

gboolean
ta_network_seal (const TaNetworkShape *shape, TaSettings **settings, GError **error)
{
  g_autofree char *path = copy_path (ta_settings_get (*settings, "weights"));
  g_autoptr (GBytes) bytes = *path != '\0' ? ta_load_file (path, error) : NULL;
  g_autoptr (GBytes) weights = NULL;
  g_autofree char *checksum = NULL;
  g_autofree char *sealed = NULL;

  if (bytes == NULL)
    return *path == '\0';
  checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
  sealed = g_strdup_printf ("%s#%.*s", path, SEAL_DIGITS, checksum);
  ta_settings_set (settings, "weights", ta_setting_for_path (sealed));
  weights = ta_network_load (shape, *settings, error);
  return weights != NULL;
}

void
ta_network_forget_files (void)
{
  g_rw_lock_writer_lock (&lock);
  for (GSList *link = networks, *next; link != NULL; link = next) {
    next = link->next;
    if (follows_its_file (link->data))
      drop (link->data);
  }
  g_rw_lock_writer_unlock (&lock);
}

void
ta_network_report_trouble (TaExplanation *explanation)
{
  g_autoptr (GError) error = NULL;
  const TaQuestion *question = &explanation->question;
  g_autofree char *summary = NULL;

  if (question->agent->check (question->settings, &question->position, &error))
    return;
  summary = explanation->summary;
  /* Translators: the cause, and then the sentence about the move */
  explanation->summary =
      g_strdup_printf (_ ("%s. So it goes by points alone. %s"), error->message, summary);
}
