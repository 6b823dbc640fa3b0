#include "app/panel/tune-view.h"

#include <glib/gi18n.h>

#include "app/board/game-view.h"
#include "app/panel/move-list.h"
#include "app/panel/move-row.h"
#include "app/widgets/setting-row.h"
#include "app/widgets/settings-view.h"
#include "util/format.h"

struct _TaTuneView {
  AdwBin parent_instance;
  TaViewModel *view_model;
  TaTippingSearch *search;
  TaPlayer *thinkers[TA_MAX_PLAYERS]; /* Those that the settings are shown of. */
  GtkLabel *summary;
  AdwBin *settings;
  GtkLabel *ranking_title;
  GtkListBox *moves;
  AdwBin *figure;
};

TA_DEFINE_TEMPLATE_TYPE (TaTuneView, ta_tune_view, ADW_TYPE_BIN)

/* The place of this row's point among those found, or −1. */
static int
find_point (TaTuneView *self, TaSettingRow *row)
{
  TaPlayer *thinker = ta_session_get_thinker (ta_view_model_get_session (self->view_model));
  const TaTippingPoint *point;

  for (guint place = 0; (point = ta_tipping_search_get_point (self->search, place)) != NULL;
       place++)
    if (ta_setting_row_sets (row, thinker, point->setting))
      return (int) place;
  return -1;
}

static void
mark_row (TaTuneView *self, TaSettingRow *row, const TaTippingPoint *point)
{
  const TaExplanation *decision = ta_tipping_search_get_decision (self->search);
  g_autofree char *move = ta_game_view_label_move (ta_view_model_get_view (self->view_model),
                                                   &decision->question.position, point->move);
  g_autofree char *value = ta_format_in_full (point->value);
  /* Translators: on a slider, the move that the agent would choose at this value */
  g_autofree char *label = g_strdup_printf (_ ("%s at %s"), move, value);
  g_autofree char *sentence = ta_tipping_point_tell (point, decision);

  ta_setting_row_show_mark (row, point->value, label, sentence);
}

static void
mark_rows_in (TaTuneView *self, GtkWidget *widget)
{
  int place = TA_IS_SETTING_ROW (widget) ? find_point (self, TA_SETTING_ROW (widget)) : -1;

  if (place >= 0)
    mark_row (self, TA_SETTING_ROW (widget),
              ta_tipping_search_get_point (self->search, (guint) place));
  else if (TA_IS_SETTING_ROW (widget))
    ta_setting_row_hide_mark (TA_SETTING_ROW (widget));
  else
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      mark_rows_in (self, child);
}

static void
show_marks (TaTuneView *self)
{
  mark_rows_in (self, GTK_WIDGET (self->settings));
}

static void
build_settings (TaTuneView *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  for (int i = 0; i < TA_MAX_PLAYERS; i++)
    if (self->thinkers[i] != NULL && self->thinkers[i]->agent->settings != NULL)
      gtk_box_append (GTK_BOX (box), ta_settings_view_new (self->thinkers[i], 0));
  ta_bin_replace (self->settings, box);
  show_marks (self);
}

/* What the settings change: the ranking, or in a game that lists no moves its own figure. */
static void
show_effect (TaTuneView *self, const TaExplanation *explanation)
{
  const TaGameView *view = ta_view_model_get_view (self->view_model);

  if (view->moves_listed == 0 && view->new_figure != NULL &&
      adw_bin_get_child (self->figure) == NULL)
    adw_bin_set_child (self->figure, view->new_figure (self->view_model));
  if (gtk_list_box_get_row_at_index (self->moves, 0) == NULL)
    ta_move_list_fill (self->moves, self->view_model);
  ta_move_list_refresh (self->moves, self->view_model);
  if (explanation == NULL || !gtk_widget_get_visible (GTK_WIDGET (self->moves)))
    ta_label_show (self->ranking_title, NULL);
  else
    ta_label_show (self->ranking_title, explanation->question.agent->scale.unit == TA_UNIT_ODDS
                                            ? _ ("Chance of picking each move")
                                            : _ ("How it ranks the moves now"));
}

/* Thirty rows take longer to build than the rest of the window, so they wait until shown. */
static void
refresh (GtkWidget *widget)
{
  TaTuneView *self = TA_TUNE_VIEW (widget);
  const TaExplanation *explanation = ta_view_model_get_explanation (self->view_model);
  TaPlayer *thinkers[TA_MAX_PLAYERS] = { NULL };

  ta_view_model_list_thinkers (self->view_model, thinkers);
  if (thinkers[0] != self->thinkers[0] || thinkers[1] != self->thinkers[1]) {
    memcpy (self->thinkers, thinkers, sizeof thinkers);
    build_settings (self);
  }
  ta_label_take (self->summary,
                 explanation != NULL
                     ? ta_view_model_tell_reason (self->view_model)
                     : g_strdup (_ ("Its reason appears here once it has a move to make.")));
  show_effect (self, explanation);
}

static void
on_row_activated (TaTuneView *self, TaMoveRow *row)
{
  ta_view_model_pick_rival (self->view_model, ta_move_row_get_move (row));
}

void
ta_tune_view_set_sources (TaTuneView *self, TaViewModel *view_model, TaTippingSearch *search)
{
  self->view_model = ta_view_model_follow (view_model, self, refresh);
  ta_own (self, search, g_object_ref (search), g_object_unref);
  ta_connect (search, "changed", show_marks, self);
}

static void
ta_tune_view_class_init (TaTuneViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("panel/tune-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaTuneView, summary);
  gtk_widget_class_bind_template_child (widget_class, TaTuneView, settings);
  gtk_widget_class_bind_template_child (widget_class, TaTuneView, ranking_title);
  gtk_widget_class_bind_template_child (widget_class, TaTuneView, moves);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_child (widget_class, TaTuneView, figure);
}
