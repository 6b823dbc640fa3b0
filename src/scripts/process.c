#include "scripts/process.h"

#include <errno.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "scripts/resources.h"
#include "scripts/sandbox.h"
#include "util/clock.h"

#define SECONDS_TO_START 60
/* An answer that is nearly ready is waited for, as starting Python again would take longer. */
#define MICROSECONDS_AFTER_CANCEL 100000
#define MILLISECONDS_BETWEEN_CHECKS 20

/* Reads the length of host.py on a line, then host.py, and runs it. */
static const char bootstrap[] = "import sys;f=sys.stdin.buffer;exec(f.read(int(f.readline())))";

struct TaProcess {
  GSubprocess *child;
  int connection;
  int complaints; /* Its standard error. */
  double time_limit;
  gboolean is_ready;

  /* For the request in progress. */
  gint64 deadline;
  GCancellable *cancellable;
};

static int limit_in_milliseconds = TA_SCRIPT_SECONDS * 1000;

void
ta_script_set_time_limit (double seconds)
{
  g_atomic_int_set (&limit_in_milliseconds, (int) (seconds * 1000 + 0.5));
}

double
ta_script_get_time_limit (void)
{
  return g_atomic_int_get (&limit_in_milliseconds) / 1000.0;
}

/* How long a script may take by the clock, which counts when it sleeps or the machine is busy. */
static double
find_patience (const TaProcess *self)
{
  return 3 * self->time_limit + 5;
}

static void
begin_request (TaProcess *self, double seconds, GCancellable *cancellable)
{
  self->deadline = g_get_monotonic_time () + (gint64) (seconds * G_USEC_PER_SEC);
  self->cancellable = cancellable;
}

static gboolean
wait_until_ready (TaProcess *self, short event, GError **error)
{
  struct pollfd watch = { self->connection, event };

  do {
    gint64 now = g_get_monotonic_time ();

    if (g_cancellable_is_cancelled (self->cancellable))
      self->deadline = MIN (self->deadline, now + MICROSECONDS_AFTER_CANCEL);
    if (now > self->deadline)
      return !g_cancellable_set_error_if_cancelled (self->cancellable, error) &&
             ta_message_fail_slow (error, 0, self->time_limit);
  } while (poll (&watch, 1, MILLISECONDS_BETWEEN_CHECKS) <= 0);
  return TRUE;
}

/* Before host.py has said that it is ready, the fault cannot be the script's. */
static gboolean
fail_dead (TaProcess *self, GError **error)
{
  char text[4096] = "";
  g_autofree char *why = NULL;

  recv (self->complaints, text, sizeof text - 1, MSG_DONTWAIT);
  if (self->is_ready)
    return ta_message_read_last_words (text, self->time_limit, error);
  why = ta_message_make_line (text, 240);
  ta_script_fail_no_sandbox (error, why);
  return FALSE;
}

static gboolean
write_all (TaProcess *self, const char *bytes, gsize size, GError **error)
{
  while (size > 0) {
    gssize sent = send (self->connection, bytes, size, MSG_DONTWAIT | MSG_NOSIGNAL);

    if (sent < 0 && errno != EAGAIN && errno != EINTR)
      return fail_dead (self, error);
    if (sent < 0 && !wait_until_ready (self, POLLOUT, error))
      return FALSE;
    bytes += MAX (sent, 0);
    size -= (gsize) MAX (sent, 0);
  }
  return TRUE;
}

/* With `has_begun`, the bytes have most likely arrived already. */
static gboolean
read_all (TaProcess *self, char *bytes, gsize size, gboolean has_begun, GError **error)
{
  for (; size > 0; has_begun = FALSE) {
    gssize received;

    if (!has_begun && !wait_until_ready (self, POLLIN, error))
      return FALSE;
    received = recv (self->connection, bytes, size, MSG_DONTWAIT);
    if (received == 0 || (received < 0 && errno != EAGAIN && errno != EINTR))
      return fail_dead (self, error);
    bytes += MAX (received, 0);
    size -= (gsize) MAX (received, 0);
  }
  return TRUE;
}

gboolean
ta_process_send (TaProcess *self, TaMessageKind kind, gconstpointer payload, gsize size,
                 GError **error)
{
  TaMessageHeader header = { (guint32) size, 0, (guint8) kind };
  g_autoptr (GByteArray) message = g_byte_array_sized_new ((guint) (sizeof header + size));

  g_byte_array_append (message, (const guint8 *) &header, sizeof header);
  g_byte_array_append (message, payload, (guint) size);
  return write_all (self, (const char *) message->data, message->len, error);
}

static GBytes *
receive (TaProcess *self, TaMessageHeader *header, GError **error)
{
  g_autofree char *payload = NULL;

  if (!read_all (self, (char *) header, sizeof *header, FALSE, error))
    return NULL;
  if (header->size > TA_SCRIPT_MAX_MESSAGE || !(header->seconds >= 0 && header->seconds < 1e6)) {
    ta_message_fail_garbled (error);
    return NULL;
  }
  payload = g_malloc (header->size);
  if (!read_all (self, payload, header->size, TRUE, error))
    return NULL;
  return g_bytes_new_take (g_steal_pointer (&payload), header->size);
}

GBytes *
ta_process_ask (TaProcess *self, TaMessageKind kind, const GByteArray *request,
                TaProcessServe serve, gpointer data, GCancellable *cancellable, GError **error)
{
  /* The process's own timers come first, since they can tell the line. */
  begin_request (self, find_patience (self) + 1, cancellable);
  if (!ta_process_send (self, kind, request->data, request->len, error))
    return NULL;
  for (gboolean goes_on = TRUE; goes_on;) {
    TaMessageHeader header;
    g_autoptr (GBytes) payload = receive (self, &header, error);

    if (payload == NULL)
      break;
    if (header.kind == TA_MESSAGE_ANSWER) {
      ta_clock_charge (header.seconds);
      return g_steal_pointer (&payload);
    }
    if (header.kind == TA_MESSAGE_FAILURE)
      goes_on = ta_message_read_failure (payload, error);
    else if (serve == NULL)
      goes_on = ta_message_fail_garbled (error);
    else
      goes_on = serve (self, header.kind, payload, data, error);
  }
  return NULL;
}

static gboolean
spawn (TaProcess *self, gboolean sandboxed, GError **error)
{
  int connection[2] = { -1, -1 }, complaints[2] = { -1, -1 };

  if (socketpair (AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, connection) == 0 &&
      socketpair (AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, complaints) == 0)
    self->child = ta_script_spawn (bootstrap, sandboxed, connection[1], complaints[1], error);
  else
    g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (errno), g_strerror (errno));
  self->connection = connection[0];
  self->complaints = complaints[0];
  if (connection[1] >= 0)
    close (connection[1]);
  if (complaints[1] >= 0)
    close (complaints[1]);
  return self->child != NULL;
}

static TaProcess *
start_host (gboolean sandboxed, double time_limit, GCancellable *cancellable, GError **error)
{
  g_autoptr (TaProcess) self = g_new0 (TaProcess, 1);
  g_autofree char *host = ta_script_read_resource (NULL, "host.py");
  g_autofree char *sent = g_strdup_printf ("%zu\n%s", strlen (host), host);
  g_autoptr (GBytes) greeting = NULL;
  TaMessageHeader header;

  self->time_limit = time_limit;
  begin_request (self, SECONDS_TO_START, cancellable);
  if (!spawn (self, sandboxed, error) || !write_all (self, sent, strlen (sent), error))
    return NULL;
  greeting = receive (self, &header, error);
  self->is_ready = greeting != NULL;
  return self->is_ready ? g_steal_pointer (&self) : NULL;
}

static TaProcess *
start_host_as_allowed (double time_limit, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) failure = NULL;
  TaProcess *self = start_host (TRUE, time_limit, cancellable, &failure);

  if (g_error_matches (failure, TA_SCRIPT_ERROR, TA_SCRIPT_ERROR_NO_SANDBOX) &&
      ta_script_may_run_unsandboxed ())
    return start_host (FALSE, time_limit, cancellable, error);
  if (failure != NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  return self;
}

static void
append_text (GByteArray *request, const char *text)
{
  g_byte_array_append (request, (const guint8 *) text, (guint) strlen (text) + 1);
}

static void
append_number (GByteArray *request, double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  append_text (request, g_ascii_dtostr (text, sizeof text, number));
}

TaProcess *
ta_process_new (const char *game_id, const char *source, double time_limit, GBytes **outline,
                GCancellable *cancellable, GError **error)
{
  g_autoptr (TaProcess) self = start_host_as_allowed (time_limit, cancellable, error);
  g_autoptr (GByteArray) request = g_byte_array_new ();
  g_autofree char *module = ta_script_read_resource (NULL, "thinkaloud.py");
  g_autofree char *board = ta_script_read_resource (game_id, "board.py");
  g_autoptr (GBytes) answer = NULL;

  if (self == NULL)
    return NULL;
  append_number (request, TA_SCRIPT_MAX_MEMORY);
  append_number (request, TA_SCRIPT_MAX_OUTPUT);
  append_number (request, time_limit);
  append_number (request, find_patience (self));
  append_text (request, module);
  append_text (request, board);
  append_text (request, source);
  answer = ta_process_ask (self, TA_MESSAGE_LOAD, request, NULL, NULL, cancellable, error);
  if (answer == NULL)
    return NULL;
  if (outline != NULL)
    *outline = g_steal_pointer (&answer);
  return g_steal_pointer (&self);
}

void
ta_process_free (TaProcess *self)
{
  if (self->child != NULL) {
    g_subprocess_force_exit (self->child);
    g_subprocess_wait (self->child, NULL, NULL);
    g_object_unref (self->child);
  }
  if (self->connection >= 0)
    close (self->connection);
  if (self->complaints >= 0)
    close (self->complaints);
  g_free (self);
}
