#include "app/widgets/consent-dialog.h"

#include <glib/gi18n.h>

#include "app/store/consent.h"
#include "app/widgets/code-view.h"
#include "app/widgets/dialog.h"
#include "app/widgets/present.h"
#include "scripts/sandbox.h"
#include "scripts/script.h"

#define CODE_HEIGHT 220
#define MOST_SHORT_LINES 10
#define DIALOG_HEIGHT 560

static GtkWidget *
new_body (const char *text)
{
  GtkWidget *body = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);

  gtk_widget_add_css_class (body, "padded");
  gtk_box_append (GTK_BOX (body),
                  g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL));
  return body;
}

/* The focus starts on Cancel, so that a key that was meant for the page agrees to nothing. */
static void
present (GtkWidget *widget, const char *title, GtkWidget *body, GtkWidget *button, int height,
         GClosure *retry)
{
  g_signal_connect (button, "clicked", G_CALLBACK (ta_close_dialog), NULL);
  g_signal_connect_closure (button, "clicked", retry, TRUE);
  ta_dialog_present (widget, title, body, button, height);
  gtk_widget_child_focus (GTK_WIDGET (gtk_widget_get_root (button)), GTK_DIR_TAB_BACKWARD);
}

static void
show_chosen (TaCodeView *code, GParamSpec *spec, GtkDropDown *chooser)
{
  const GPtrArray *sources = g_object_get_data (G_OBJECT (code), "ta-sources");

  ta_code_view_set_text (code, g_ptr_array_index (sources, gtk_drop_down_get_selected (chooser)));
}

static GtkWidget *
new_chooser (const GPtrArray *sources, TaCodeView *code)
{
  GtkStringList *names = gtk_string_list_new (NULL);
  GtkWidget *chooser;

  for (guint i = 0; i < sources->len; i++)
    gtk_string_list_take (names, g_strdup_printf (_ ("Script %u of %u"), i + 1, sources->len));
  chooser = gtk_drop_down_new (G_LIST_MODEL (names), NULL);
  ta_connect (chooser, "notify::selected", show_chosen, code);
  return chooser;
}

static void
give_consent (GtkWidget *button, const GPtrArray *sources)
{
  for (guint i = 0; i < sources->len; i++)
    ta_consent_give (g_ptr_array_index (sources, i));
}

static gboolean
are_short (const GPtrArray *sources)
{
  for (guint i = 0; i < sources->len; i++) {
    g_auto (GStrv) lines = g_strsplit (g_ptr_array_index (sources, i), "\n", MOST_SHORT_LINES + 1);

    if (g_strv_length (lines) > MOST_SHORT_LINES)
      return FALSE;
  }
  return TRUE;
}

/* Takes the sources. */
static void
ask (GtkWidget *widget, GPtrArray *sources, GClosure *retry)
{
  GtkWidget *body =
      new_body (ta_script_may_run_unsandboxed ()
                    ? _ ("This Python code came in a file, and has not been run. There is no "
                         "sandbox here, so it could read and change your files.")
                    : _ ("This Python code came in a file, and has not been run. It would run in "
                         "a sandbox, away from your files and the network."));
  GtkWidget *button = ta_dialog_new_button (_ ("_Run"));
  TaCodeView *code = g_object_new (TA_TYPE_CODE_VIEW, "vexpand", TRUE, "height-request",
                                   CODE_HEIGHT, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (code), "framed");
  g_object_set_data_full (G_OBJECT (code), "ta-sources", sources,
                          (GDestroyNotify) g_ptr_array_unref);
  ta_code_view_set_editable (code, FALSE);
  ta_code_view_set_text (code, g_ptr_array_index (sources, 0));
  if (sources->len > 1)
    gtk_box_append (GTK_BOX (body), new_chooser (sources, code));
  gtk_box_append (GTK_BOX (body), GTK_WIDGET (code));
  g_signal_connect (button, "clicked", G_CALLBACK (give_consent), sources);
  present (widget, _ ("Run This Code?"), body, button,
           are_short (sources) ? ta_dialog_fit (widget, body, DIALOG_HEIGHT) : DIALOG_HEIGHT,
           retry);
}

gboolean
ta_check_consent (GtkWidget *widget, GPtrArray *sources, GClosure *retry)
{
  g_autoptr (GPtrArray) unknown = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < sources->len; i++) {
    const char *source = g_ptr_array_index (sources, i);

    if (!ta_consent_is_given (source) &&
        !g_ptr_array_find_with_equal_func (unknown, source, g_str_equal, NULL))
      g_ptr_array_add (unknown, g_strdup (source));
  }
  if (unknown->len == 0) {
    g_closure_sink (retry);
    return TRUE;
  }
  ask (widget, g_steal_pointer (&unknown), retry);
  return FALSE;
}

void
ta_present_script_error (GtkWidget *widget, const char *heading, const GError *error,
                         GClosure *retry)
{
  g_autofree char *text = NULL;
  GtkWidget *body, *button;

  if (!g_error_matches (error, TA_SCRIPT_ERROR, TA_SCRIPT_ERROR_NO_SANDBOX)) {
    g_closure_sink (retry);
    ta_present_message (widget, heading, error->message);
    return;
  }
  /* Translators: %s is a sentence with the cause */
  text = g_strdup_printf (_ ("%s.\n\nWithout a sandbox, a script can read and change your files, "
                             "and use the network. Allow that only for code that you trust. It "
                             "lasts until you close Think Aloud."),
                          error->message);
  body = new_body (text);
  button = gtk_button_new_with_mnemonic (_ ("_Allow"));
  gtk_widget_add_css_class (button, "destructive-action");
  g_signal_connect (button, "clicked", G_CALLBACK (ta_script_allow_unsandboxed), NULL);
  present (widget, _ ("Run Without a Sandbox?"), body, button,
           ta_dialog_fit (widget, body, DIALOG_HEIGHT), retry);
}
