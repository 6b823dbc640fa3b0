#include "app/widgets/navigator.h"

G_DEFINE_INTERFACE (TaNavigator, ta_navigator, GTK_TYPE_WIDGET)

static void
ta_navigator_default_init (TaNavigatorInterface *iface)
{
}

static TaNavigator *
find (GtkWidget *widget)
{
  return TA_NAVIGATOR (gtk_widget_get_root (widget));
}

void
ta_navigator_push (GtkWidget *widget, GtkWidget *page, const char *way_back)
{
  TA_NAVIGATOR_GET_IFACE (find (widget))->push (find (widget), page, way_back);
}

void
ta_navigator_open_match (GtkWidget *widget, TaMatch *match, const char *title)
{
  TA_NAVIGATOR_GET_IFACE (find (widget))->open_match (find (widget), match, title);
}

void
ta_navigator_open_game (GtkWidget *widget, TaGameContext *context, const char *title)
{
  TA_NAVIGATOR_GET_IFACE (find (widget))->open_game (find (widget), context, title);
}

void
ta_navigator_open_race (GtkWidget *widget, TaGameContext *context, const char *title)
{
  TA_NAVIGATOR_GET_IFACE (find (widget))->open_race (find (widget), context, title);
}

void
ta_navigator_open_experiment (GtkWidget *widget, TaExperiment *experiment)
{
  TA_NAVIGATOR_GET_IFACE (find (widget))->open_experiment (find (widget), experiment);
}

void
ta_navigator_open_tree (GtkWidget *widget, GBytes *tree)
{
  TA_NAVIGATOR_GET_IFACE (find (widget))->open_tree (find (widget), tree);
}

void
ta_navigator_choose_file (GtkWidget *widget, const char *title, const char *format)
{
  TA_NAVIGATOR_GET_IFACE (find (widget))->choose_file (find (widget), title, format);
}

GtkWidget *
ta_navigator_get_page (GtkWidget *widget)
{
  return TA_NAVIGATOR_GET_IFACE (find (widget))->get_page (find (widget));
}

const char *
ta_navigator_name_way_back (GtkWidget *widget)
{
  return TA_NAVIGATOR_GET_IFACE (find (widget))->name_way_back (find (widget));
}

TaGameContext *
ta_navigator_get_context (GtkWidget *widget, const TaGame *game)
{
  return TA_NAVIGATOR_GET_IFACE (find (widget))->get_context (find (widget), game);
}
