#include "leaks.h"

#ifdef __SANITIZE_ADDRESS__
#include <adwaita.h>
#include <sanitizer/lsan_interface.h>

/* GLib abandons its table of quarks on purpose each time that it grows. */
#define QUARK_BLOCK (2048 * sizeof (char *))
/* cairo 1.16 keeps each group of a recording that was written as SVG, as it keeps the recording. */
#define RECORDED_GROUP 472
/* GTK 4.8 keeps a laid-out line when Left or Right crosses lines, even in a bare text view. */
#define TEXT_LINE_DISPLAY 176

void __sanitizer_malloc_hook (const void *block, size_t size);

/* These are known by their size. */
void
__sanitizer_malloc_hook (const void *block, size_t size)
{
  if (size == QUARK_BLOCK || size == 2 * QUARK_BLOCK || size == RECORDED_GROUP ||
      size == TEXT_LINE_DISPLAY)
    __lsan_ignore_object (block);
}

/* With libadwaita 1.2 it leaks its picture on turning a page, even in a program of ten lines. */
static void
on_window (GtkApplication *application, GtkWindow *window, gpointer is_added)
{
  if (g_str_equal (G_OBJECT_TYPE_NAME (window), "AdwAboutWindow"))
    (is_added != NULL ? __lsan_disable : __lsan_enable) ();
}

/* libadwaita 1.2 keeps the animation of an entry row that is hidden under the pointer. */
static gboolean
on_animation_done (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  AdwAnimation *animation = g_value_get_object (values);

  if (ADW_IS_ENTRY_ROW (adw_animation_get_widget (animation)))
    __lsan_ignore_object (animation);
  return TRUE;
}

/* GTK 4.8 leaks the angles of an arrow that turns back before it has arrived. */
static void
still_arrows (void)
{
  static const char css[] = "row.expander image.expander-row-arrow { transition: none; }";
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  gtk_css_provider_load_from_data (provider, css, -1);
  gtk_style_context_add_provider_for_display (
      gdk_display_get_default (), GTK_STYLE_PROVIDER (provider), GTK_STYLE_PROVIDER_PRIORITY_USER);
}
#endif

void
leaks_excuse_libraries (GtkApplication *application)
{
#ifdef __SANITIZE_ADDRESS__
  g_signal_connect (application, "window-added", G_CALLBACK (on_window), application);
  g_signal_connect (application, "window-removed", G_CALLBACK (on_window), NULL);
  g_type_class_unref (g_type_class_ref (ADW_TYPE_ANIMATION)); /* That registers its signal. */
  g_signal_add_emission_hook (g_signal_lookup ("done", ADW_TYPE_ANIMATION), 0, on_animation_done,
                              NULL, NULL);
  still_arrows ();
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
