#include "app/play/tools.h"

#include <glib/gi18n.h>

#include "app/board/view-model.h"
#include "app/export/export-dialog.h"
#include "app/play/position-dialog.h"
#include "app/widgets/files.h"

static TaSession *
get_session (GtkWidget *page)
{
  return ta_view_model_get_session (ta_view_model_of (page));
}

static void
set_up (GtkWidget *page, const char *action, GVariant *unused)
{
  ta_position_dialog_present (page, ta_session_get_match (get_session (page)),
                              g_str_equal (action, "teacher.paste"));
}

static void
copy (GtkWidget *page, const char *action, GVariant *unused)
{
  g_autofree char *notation = ta_print_position_now (ta_session_get_match (get_session (page)));

  ta_copy_position (page, notation);
}

static void
save (GtkWidget *page, const char *action, GVariant *unused)
{
  const TaMatch *match = ta_session_get_match (get_session (page));
  g_autofree char *name = g_strconcat (ta_match_get_game (match)->id, ".thinkaloud-match", NULL);

  ta_save_match_as (page, _ ("Save the Match"), name, ta_match_copy (match));
}

static void
export_picture (GtkWidget *page, const char *action, GVariant *unused)
{
  ta_export_dialog_present (page, ta_view_model_of (page));
}

/* Unlike Step, Undo and Redo, these go one move at a time in a duel too, and then wait. Moves that
 * are recorded come before new ones, so a saved match is shown as it was played. */
static void
go (GtkWidget *page, const char *action, GVariant *unused)
{
  TaSession *session = get_session (page);
  guint cursor = ta_match_get_cursor (ta_session_get_match (session));

  ta_session_set_running (session, FALSE);
  if (g_str_equal (action, "present.rewind"))
    ta_session_seek (session, 0);
  else if (g_str_equal (action, "present.back"))
    ta_session_seek (session, cursor - (cursor > 0));
  else if (cursor < ta_match_get_length (ta_session_get_match (session)))
    ta_session_seek (session, cursor + 1);
  else if (ta_session_can_step (session))
    ta_session_step (session);
  else if (ta_session_agent_can_move (session))
    ta_session_set_coached (session, TRUE);
}

void
ta_install_teacher_tools (GtkWidgetClass *widget_class)
{
  static const struct {
    const char *action;
    GtkWidgetActionActivateFunc activate;
    guint key;
    GdkModifierType modifiers;
  } tools[] = {
    { "teacher.set-up", set_up, GDK_KEY_u, GDK_CONTROL_MASK },
    { "teacher.paste", set_up, GDK_KEY_v, GDK_CONTROL_MASK },
    { "teacher.copy", copy, GDK_KEY_c, GDK_CONTROL_MASK },
    { "teacher.save", save, GDK_KEY_s, GDK_CONTROL_MASK },
    { "teacher.export", export_picture, GDK_KEY_e, GDK_CONTROL_MASK },
    { "present.rewind", go, GDK_KEY_Home, GDK_CONTROL_MASK },
    { "present.back", go },
    { "present.forward", go },
  };

  for (guint i = 0; i < G_N_ELEMENTS (tools); i++) {
    gtk_widget_class_install_action (widget_class, tools[i].action, NULL, tools[i].activate);
    if (tools[i].key != 0)
      gtk_widget_class_add_binding_action (widget_class, tools[i].key, tools[i].modifiers,
                                           tools[i].action, NULL);
  }
}
