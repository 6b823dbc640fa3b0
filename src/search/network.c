#include "search/network.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "search/network-store.h"
#include "search/weights-file.h"
#include "util/error.h"
#include "util/save-file.h"
#include "weights-resources.h"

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
  char *file;
  Stamp stamp;
  GBytes *weights;
  GError *error; /* Then the weights are all 0. */
} Loaded;

static GRWLock lock;
static GSList *networks; /* The one that was last checked comes first. */
static guint loads;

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
find_seal (const char *file)
{
  const char *mark = strrchr (file, '#');

  return mark != NULL && strlen (mark + 1) == TA_DIGEST_DIGITS &&
                 strspn (mark + 1, "0123456789abcdef") == TA_DIGEST_DIGITS
             ? mark + 1
             : NULL;
}

static char *
copy_path (const char *file)
{
  return g_strndup (file, strlen (file) - (find_seal (file) != NULL ? TA_DIGEST_DIGITS + 1 : 0));
}

static Stamp
read_stamp (const char *file)
{
  g_autofree char *path = copy_path (file);
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return (Stamp){ 0 };
  return (Stamp){ (gint64) status.st_ino, status.st_size,
                  (gint64) (status.st_ctim.tv_sec * 1000000000ULL + status.st_ctim.tv_nsec) };
}

/* A sealed network comes from the store, or else from its file if that has not changed. */
static GBytes *
read_bytes (const char *file, GError **error)
{
  g_autofree char *path = copy_path (file);
  g_autofree char *name = g_filename_display_basename (path);
  const char *seal = find_seal (file);
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *digest = NULL;

  if (seal == NULL)
    return ta_load_file (path, error);
  bytes = ta_network_store_find (seal);
  if (bytes != NULL)
    return g_steal_pointer (&bytes);
  bytes = g_file_test (path, G_FILE_TEST_IS_REGULAR) ? ta_load_file (path, NULL) : NULL;
  digest = bytes != NULL ? ta_network_digest (bytes) : NULL;
  if (g_strcmp0 (digest, seal) == 0)
    return g_steal_pointer (&bytes);
  return ta_fail_null (
      error,
      bytes != NULL ? _ ("%s has changed, and no longer holds the network that played")
                    : _ ("The network %s is not on this computer: open the experiment that it "
                         "came with, or choose its file"),
      name);
}

static GBytes *
unpack (const TaNetworkShape *shape, const char *file, GBytes *bytes, GError **error)
{
  g_autofree char *path = copy_path (file);
  g_autofree char *name = g_filename_display_basename (path);
  GBytes *weights = ta_weights_from_bytes (bytes, shape, NULL, error);

  if (weights == NULL)
    g_prefix_error (error, "%s: ", name);
  return weights;
}

static GBytes *
read_file (const TaNetworkShape *shape, const char *file, GError **error)
{
  g_autoptr (GBytes) bytes = read_bytes (file, error);

  return bytes != NULL ? unpack (shape, file, bytes, error) : NULL;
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
find_loaded (const TaNetworkShape *shape, const char *file)
{
  for (const GSList *link = networks; link != NULL; link = link->next)
    if (((Loaded *) link->data)->shape == shape &&
        g_str_equal (((Loaded *) link->data)->file, file))
      return link->data;
  return NULL;
}

static void
drop (Loaded *loaded)
{
  networks = g_slist_remove (networks, loaded);
  g_bytes_unref (loaded->weights);
  g_clear_error (&loaded->error);
  g_free (loaded->file);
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
  return *loaded->file != '\0' && (find_seal (loaded->file) == NULL || loaded->error != NULL);
}

static void
load (const TaNetworkShape *shape, const char *file)
{
  Loaded *loaded;

  g_rw_lock_writer_lock (&lock);
  if (find_loaded (shape, file) == NULL) {
    loaded = g_new (Loaded, 1);
    *loaded = (Loaded){ shape, g_strdup (file), read_stamp (file) };
    loaded->weights = *file != '\0' ? read_file (shape, file, &loaded->error)
                                    : read_built_in (shape, &loaded->error);
    if (loaded->weights == NULL)
      loaded->weights =
          g_bytes_new_take (g_new0 (float, shape->n_weights), shape->n_weights * sizeof (float));
    networks = g_slist_prepend (networks, loaded);
    g_atomic_int_inc (&loads);
    drop_oldest_sealed ();
  }
  g_rw_lock_writer_unlock (&lock);
}

guint
ta_network_count_loads (void)
{
  return g_atomic_int_get (&loads);
}

void
ta_network_refresh (const TaNetworkShape *shape, const TaSettings *settings)
{
  const char *file = ta_settings_get_text (settings, "weights");
  Loaded *loaded;
  Stamp stamp;

  if (*file == '\0')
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
  const char *file = ta_settings_get_text (settings, "weights");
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
  const char *file = ta_settings_get_text (*settings, "weights");
  g_autofree char *path = copy_path (file);
  g_autofree char *name = g_path_get_basename (path);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GBytes) weights = NULL;
  g_autofree char *digest = NULL;
  g_autofree char *shown = NULL;
  g_autofree char *sealed = NULL;

  if (*file == '\0' || (find_seal (file) != NULL && g_str_equal (name, path)))
    return TRUE;
  /* The path may come from a stranger's file, and reading a pipe would never end. */
  if (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return ta_fail (error, _ ("%s is not a file of weights"), name);
  bytes = read_bytes (file, error);
  weights = bytes != NULL ? unpack (shape, file, bytes, error) : NULL;
  if (weights == NULL)
    return FALSE;
  ta_network_adopt (bytes);
  digest = ta_network_digest (bytes);
  shown = g_filename_display_name (name);
  sealed = g_strdup_printf ("%s#%s", shown, digest);
  ta_settings_set_text (settings, "weights", sealed);
  return TRUE;
}

gboolean
ta_network_keep (const TaNetworkShape *shape, TaSettings **settings, GError **error)
{
  g_autoptr (GBytes) file = ta_network_seal (shape, settings, error)
                                ? read_bytes (ta_settings_get_text (*settings, "weights"), error)
                                : NULL;

  return file != NULL && ta_network_store_save (file, error);
}

GBytes *
ta_network_get_file (const TaSettings *settings)
{
  const char *file = ta_settings_get_text (settings, "weights");

  return find_seal (file) != NULL ? read_bytes (file, NULL) : NULL;
}

char *
ta_network_get_name (const TaSettings *settings)
{
  g_autofree char *path = copy_path (ta_settings_get_text (settings, "weights"));

  return *path != '\0' ? g_filename_display_basename (path) : NULL;
}

void
ta_network_adopt (GBytes *file)
{
  ta_network_store_add (file);
  ta_network_forget_files (); /* It may have been looked for in vain. */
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
  g_autofree char *path = copy_path (ta_settings_get_text (question->settings, "weights"));
  g_autofree char *name = ta_network_get_name (question->settings);
  g_autofree char *summary = NULL;
  g_autoptr (GString) cause = NULL;

  if (question->agent->check (question->settings, &question->position, &error))
    return;
  /* The sentence goes into exported pictures, and a folder's name can give away whose it is. */
  cause = g_string_new (error->message);
  if (name != NULL)
    g_string_replace (cause, path, name, 1);
  summary = explanation->summary;
  /* Translators: the cause, and then the sentence about the move */
  explanation->summary =
      g_strdup_printf (_ ("%s. So it goes by points alone. %s"), cause->str, summary);
}
