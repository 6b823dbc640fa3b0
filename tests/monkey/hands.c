#include "hands.h"

#include <gdk/x11/gdkx.h>

static GSubprocess *xdotool;
static GDataInputStream *replies;

void
hands_open (void)
{
  g_autoptr (GError) error = NULL;

  xdotool = g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE,
                              &error, "xdotool", "-", NULL);
  g_assert_no_error (error);
  replies = g_data_input_stream_new (g_subprocess_get_stdout_pipe (xdotool));
}

void
hands_close (void)
{
  g_output_stream_close (g_subprocess_get_stdin_pipe (xdotool), NULL, NULL);
  g_subprocess_wait (xdotool, NULL, NULL);
  g_clear_object (&replies);
  g_clear_object (&xdotool);
}

void
hands_do (const char *format, ...)
{
  g_autofree char *line = NULL;
  g_autofree char *reply = NULL;
  va_list arguments;

  va_start (arguments, format);
  line = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_debug ("xdotool %s", line);
  gdk_display_sync (gdk_display_get_default ());
  /* The answer to the question shows that the server has had all that came before it. */
  g_output_stream_printf (g_subprocess_get_stdin_pipe (xdotool), NULL, NULL, NULL,
                          "%s\ngetmouselocation\n", line);
  reply = g_data_input_stream_read_line (replies, NULL, NULL, NULL);
  g_assert_nonnull (reply);
  gdk_display_sync (gdk_display_get_default ());
}

void
hands_corner (GtkWindow *window)
{
  hands_do ("windowmove %lu 0 0",
            gdk_x11_surface_get_xid (gtk_native_get_surface (GTK_NATIVE (window))));
}

void
hands_point (GtkNative *native, graphene_point_t place)
{
  double x, y;

  gtk_native_get_surface_transform (native, &x, &y);
  hands_do ("mousemove --window %lu %d %d",
            gdk_x11_surface_get_xid (gtk_native_get_surface (native)), (int) (x + place.x),
            (int) (y + place.y));
}
