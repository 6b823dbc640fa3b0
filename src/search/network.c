#include "search/network.h"

#include <glib/gi18n.h>

#include "core/save-file.h"
#include "search/weights-file.h"
#include "weights-resources.h"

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

typedef struct {
  const TaNetworkShape *shape;
  double file;
  GBytes *weights;
  GError *error; /* Then the weights are all 0. */
} Loaded;

static GRWLock lock;
static GSList *networks;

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

static GBytes *
read_weights (const TaNetworkShape *shape, const char *path, GError **error)
{
  static GOnce once = G_ONCE_INIT;
  g_autofree char *resource = g_strdup_printf ("/org/thinkaloud/weights/%s.weights", shape->game);
  g_autoptr (GBytes) bytes =
      *path != '\0'
          ? ta_load_file (path, error)
          : g_resource_lookup_data (g_once (&once, open_built_in, NULL), resource, 0, error);

  return bytes != NULL ? ta_weights_from_bytes (bytes, shape, NULL, error) : NULL;
}

static const Loaded *
find_loaded (const TaNetworkShape *shape, double file)
{
  for (const GSList *link = networks; link != NULL; link = link->next)
    if (((Loaded *) link->data)->shape == shape && ((Loaded *) link->data)->file == file)
      return link->data;
  return NULL;
}

static void
load (const TaNetworkShape *shape, double file)
{
  Loaded *loaded;

  g_rw_lock_writer_lock (&lock);
  if (find_loaded (shape, file) == NULL) {
    loaded = g_new (Loaded, 1);
    *loaded = (Loaded){ shape, file };
    loaded->weights = read_weights (shape, ta_setting_get_path (file), &loaded->error);
    if (loaded->weights == NULL)
      loaded->weights =
          g_bytes_new_take (g_new0 (float, shape->n_weights), shape->n_weights * sizeof (float));
    networks = g_slist_prepend (networks, loaded);
  }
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
  g_autoptr (GBytes) weights = look_up (shape, settings, &trouble);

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

static void
free_loaded (gpointer data)
{
  Loaded *loaded = data;

  g_bytes_unref (loaded->weights);
  g_clear_error (&loaded->error);
  g_free (loaded);
}

void
ta_network_forget_files (void)
{
  g_rw_lock_writer_lock (&lock);
  g_clear_slist (&networks, free_loaded);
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
