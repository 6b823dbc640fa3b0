#include "leaks.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

/* GLib abandons its table of quarks on purpose each time that it grows. */
#define QUARK_BLOCK (2048 * sizeof (char *))
/* cairo 1.16 keeps each group of a recording that was written as SVG, as it keeps the recording. */
#define RECORDED_GROUP 472

void __sanitizer_malloc_hook (const void *block, size_t size);

/* These are known by their size. */
void
__sanitizer_malloc_hook (const void *block, size_t size)
{
  if (size == QUARK_BLOCK || size == 2 * QUARK_BLOCK || size == RECORDED_GROUP)
    __lsan_ignore_object (block);
}

/* With libadwaita 1.2 it leaks its picture on turning a page, even in a program of ten lines. */
static void
on_window (GtkApplication *application, GtkWindow *window, gpointer is_added)
{
  if (g_str_equal (G_OBJECT_TYPE_NAME (window), "AdwAboutWindow"))
    (is_added != NULL ? __lsan_disable : __lsan_enable) ();
}
#endif

void
leaks_excuse_about_window (GtkApplication *application)
{
#ifdef __SANITIZE_ADDRESS__
  g_signal_connect (application, "window-added", G_CALLBACK (on_window), application);
  g_signal_connect (application, "window-removed", G_CALLBACK (on_window), NULL);
#endif
}

void __real_gdk_clipboard_read_text_async (GdkClipboard *clipboard, GCancellable *cancellable,
                                           GAsyncReadyCallback callback, gpointer data);
void __wrap_gdk_clipboard_read_text_async (GdkClipboard *clipboard, GCancellable *cancellable,
                                           GAsyncReadyCallback callback, gpointer data);

/* GTK 4.8 leaks its task when the clipboard has no text. The linker sends the app's calls here. */
void
__wrap_gdk_clipboard_read_text_async (GdkClipboard *clipboard, GCancellable *cancellable,
                                      GAsyncReadyCallback callback, gpointer data)
{
#ifdef __SANITIZE_ADDRESS__
  __lsan_disable ();
#endif
  __real_gdk_clipboard_read_text_async (clipboard, cancellable, callback, data);
#ifdef __SANITIZE_ADDRESS__
  __lsan_enable ();
#endif
}
