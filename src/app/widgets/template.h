/* Shorthand for widgets built from the templates in ui/. */
#pragma once

#include <adwaita.h>

#include "app/widgets/object.h"

#define TA_RESOURCE(name) "/org/thinkaloud/ThinkAloud/" name

/* G_DEFINE_FINAL_TYPE for a widget whose init function would only build its template. */
#define TA_DEFINE_TEMPLATE_TYPE(TypeName, type_name, TYPE_PARENT)                                  \
  G_DEFINE_FINAL_TYPE (TypeName, type_name, TYPE_PARENT)                                           \
  static void type_name##_init (TypeName *self)                                                    \
  {                                                                                                \
    gtk_widget_init_template (GTK_WIDGET (self));                                                  \
  }

#define TA_LEFT_TO_RIGHT_MARK "\u200e"

static inline gboolean
ta_has_letter (const char *text)
{
  while (*text != '\0' && !g_unichar_isalpha (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  return *text != '\0';
}

/* With no letter to give it a direction, "10→6" would be mirrored into another move. Takes the
 * text, which may be NULL. */
static inline char *
ta_keep_figures_in_order (GtkWidget *widget, char *text)
{
  g_autofree char *figures = text;

  if (text == NULL || gtk_widget_get_direction (widget) != GTK_TEXT_DIR_RTL || ta_has_letter (text))
    return g_steal_pointer (&figures);
  return g_strconcat (TA_LEFT_TO_RIGHT_MARK, figures, NULL);
}

/* Sets a label to text that was made for it, and frees the text. */
static inline void
ta_label_take (GtkLabel *label, char *text)
{
  text = ta_keep_figures_in_order (GTK_WIDGET (label), text);
  if (g_strcmp0 (gtk_label_get_label (label), text) != 0)
    gtk_label_set_label (label, text);
  g_free (text);
}

/* A label with nothing to say is hidden. The text may be NULL. */
static inline void
ta_label_show (GtkLabel *label, const char *text)
{
  gtk_label_set_label (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

static inline void
ta_widget_set_class (gpointer widget, const char *name, gboolean on)
{
  if (on)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

/* For an entry, or what holds one. An insensitive entry never hears that it lost the focus, and GTK
 * warns of that, so the focus goes first. */
static inline void
ta_widget_set_usable (gpointer widget, gboolean usable)
{
  if (!usable && gtk_widget_get_focus_child (widget) != NULL &&
      gtk_widget_get_root (widget) != NULL)
    gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
  gtk_widget_set_sensitive (widget, usable);
}

/* For notation, and for controls that point at a board, a tree or a chart: none is mirrored. */
static inline void
ta_widget_keep_left_to_right (gpointer widget)
{
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    ta_widget_keep_left_to_right (child);
}

/* Before a widget is taken out of the window. An open popover would leave its grab behind, and the
 * app would hear no key or click again. */
static inline void
ta_close_popovers (gpointer widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    ta_close_popovers (child);
  if (GTK_IS_POPOVER (widget))
    gtk_popover_popdown (widget);
}

static inline void
ta_bin_replace (AdwBin *bin, GtkWidget *child)
{
  ta_close_popovers (bin);
  adw_bin_set_child (bin, child);
}

/* For a box, a grid, or a widget that is the parent of its own children. */
static inline void
ta_widget_remove_children (gpointer widget)
{
  while (gtk_widget_get_first_child (widget) != NULL)
    gtk_widget_unparent (gtk_widget_get_first_child (widget));
}

static inline void
ta_list_box_clear (GtkListBox *list)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, 0)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

/* The target comes first, or GTK would warn that the action has none. */
static inline void
ta_actionable_aim (gpointer actionable, const char *action, const char *target)
{
  gtk_actionable_set_action_target (actionable, "s", target);
  gtk_actionable_set_action_name (actionable, action);
}

/* Names a widget for screen readers. */
static inline void
ta_widget_set_spoken (gpointer widget, const char *text)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

/* The `focus` of a page that has its own `grab_focus`. GTK's default would call that when Tab
 * enters the page, and so skip all that comes before the board. */
static inline gboolean
ta_page_focus (GtkWidget *page, GtkDirectionType direction)
{
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (page)), direction);
}

static inline gboolean
ta_page_grab_first_focus (GtkWidget *page)
{
  GType type = G_OBJECT_TYPE (page);
  const char *name = g_type_get_qdata (type, g_quark_from_static_string ("ta-first-focus"));

  return gtk_widget_grab_focus (GTK_WIDGET (gtk_widget_get_template_child (page, type, name)));
}

/* For a page whose focus always starts on the same child, which is bound under this name. */
static inline void
ta_widget_class_set_first_focus (GtkWidgetClass *widget_class, const char *name)
{
  g_type_set_qdata (G_TYPE_FROM_CLASS (widget_class), g_quark_from_static_string ("ta-first-focus"),
                    (gpointer) name);
  widget_class->focus = ta_page_focus;
  widget_class->grab_focus = ta_page_grab_first_focus;
}

/* The `focus` of a widget whose `grab_focus` picks one child, and that is one stop for Tab. GTK's
 * default would call that when Shift+Tab leaves the child, and so never let go. */
static inline gboolean
ta_one_stop_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return !gtk_widget_is_focus (widget) && gtk_widget_get_focus_child (widget) == NULL &&
         gtk_widget_grab_focus (widget);
}

/* The `get_request_mode` of a widget whose height depends on its width. */
static inline GtkSizeRequestMode
ta_height_for_width (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}
