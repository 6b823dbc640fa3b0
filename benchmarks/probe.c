/* Loaded into the real app with LD_PRELOAD, this logs what its main thread does to the file that
 * THINKALOUD_PROBE names. A line is an event, its monotonic time, and two lengths, in microseconds.
 *
 *   busy       From waking until the main loop next polls: by the clock, and in CPU time
 *   frame      The frame clock has painted
 *   retuned    A setting has changed
 *   explained  The worker has given its final answer
 *   told       The view model is telling the widgets
 *   moved      A move was played
 *
 * Only the first has lengths. */
#include <glib-object.h>
#include <stdio.h>
#include <time.h>

#define SHORTEST_LOGGED 1000

typedef struct {
  const char *type;
  const char *signal;
  const char *event;
  gboolean hooked;
} Hook;

static FILE *log_file;
static gint64 woke, woke_cpu;

static gint64
get_cpu_time (void)
{
  struct timespec time;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &time);
  return time.tv_sec * G_USEC_PER_SEC + time.tv_nsec / 1000;
}

static void
note (const char *event, gint64 length, gint64 cpu_length)
{
  (void) fprintf (log_file, "%s %" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %" G_GINT64_FORMAT "\n",
                  event, g_get_monotonic_time (), length, cpu_length);
}

static gboolean
on_signal (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer event)
{
  gboolean is_draft = count == 3 && !g_value_get_boolean (&values[2]);

  if (!is_draft)
    note (event, 0, 0);
  return TRUE;
}

/* A type exists only once the app has used it. */
static void
add_hooks (void)
{
  static Hook hooks[] = {
    { "GdkFrameClock", "after-paint", "frame" }, { "TaPlayer", "changed", "retuned" },
    { "TaWorker", "explained", "explained" },    { "TaViewModel", "changed", "told" },
    { "TaSession", "moved", "moved" },
  };

  for (Hook *hook = hooks; hook < hooks + G_N_ELEMENTS (hooks); hook++) {
    GType type = hook->hooked ? 0 : g_type_from_name (hook->type);

    if (type != 0 && g_type_class_peek (type) != NULL)
      hook->hooked = g_signal_add_emission_hook (g_signal_lookup (hook->signal, type), 0, on_signal,
                                                 (gpointer) hook->event, NULL) != 0;
  }
}

static int
poll_and_note (GPollFD *descriptors, guint count, int timeout)
{
  gint64 busy = g_get_monotonic_time () - woke;
  int ready;

  if (woke != 0 && busy >= SHORTEST_LOGGED)
    note ("busy", busy, get_cpu_time () - woke_cpu);
  add_hooks ();
  (void) fflush (log_file);
  ready = g_poll (descriptors, count, timeout);
  woke = g_get_monotonic_time ();
  woke_cpu = get_cpu_time ();
  return ready;
}

__attribute__ ((constructor)) static void
begin (void)
{
  const char *path = g_getenv ("THINKALOUD_PROBE");

  log_file = path != NULL ? fopen (path, "w") : NULL;
  if (log_file == NULL)
    return;
  g_unsetenv ("THINKALOUD_PROBE"); /* Programs that the app starts must not write there too. */
  g_main_context_set_poll_func (NULL, poll_and_note);
}
