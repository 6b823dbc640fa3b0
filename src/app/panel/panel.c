#include "app/panel/panel.h"
#include "scripts/visits.h"

#include <glib/gi18n.h>

#include "app/drawing/text-scale.h"
#include "app/panel/evaluation-view.h"
#include "app/panel/pages.h"
#include "app/panel/tune-view.h"
#include "app/panel/why-view.h"
#include "app/tree/growth-view.h"
#include "app/tree/tree-view.h"

#define SHARE_BESIDE_TREE 0.345
#define TREE_HEIGHT 410
#define SETTINGS_HEIGHT 250
/* More tabs than this fit a phone only in smaller letters. */
#define MOST_ROOMY_TABS 5

enum {
  PROP_ENLARGED = 1,
  PROP_SHOWS_TREE,
};

/* A page beyond the four that every game has. Its content is made when it is first offered. */
typedef struct {
  const TaViewPage *page;
  GtkWidget *bin;
} ExtraPage;

struct _TaPanel {
  AdwBin parent_instance;
  TaViewModel *view_model;
  TaTippingSearch *tipping;
  GArray *extra_pages;
  gboolean hides_what_ifs;
  gboolean enlarged;
  double usual_height; /* When it was last not enlarged, and as if text had its usual size. */

  GtkWidget *tabs;
  GtkStack *stack;
  TaWhyView *why;
  /* These two take a frame to build, so they are empty until they are first shown. */
  AdwBin *evaluation;
  AdwBin *tree;
  TaTreeView *tree_view;
  GtkWidget *tune;
};

G_DEFINE_FINAL_TYPE (TaPanel, ta_panel, ADW_TYPE_BIN)

static gboolean
offer_page (TaPanel *self, gpointer page, gboolean offered)
{
  if (!offered && gtk_stack_get_visible_child (self->stack) == page)
    gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->why));
  gtk_stack_page_set_visible (gtk_stack_get_page (self->stack, page), offered);
  gtk_widget_set_visible (page, offered);
  return offered;
}

static gboolean
offer_extra_page (TaPanel *self, const ExtraPage *extra)
{
  gboolean offered = ta_panel_page_is_offered (extra->page, self->view_model);
  gboolean opens = offered && extra->page->opens_itself && !gtk_widget_get_visible (extra->bin);

  if (offered && adw_bin_get_child (ADW_BIN (extra->bin)) == NULL)
    adw_bin_set_child (ADW_BIN (extra->bin), extra->page->create (self->view_model));
  offer_page (self, extra->bin, offered);
  if (opens)
    gtk_stack_set_visible_child (self->stack, extra->bin);
  return offered;
}

static guint
count_tabs (TaPanel *self)
{
  guint count = 0;

  for (GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (self->stack)); page != NULL;
       page = gtk_widget_get_next_sibling (page))
    count += gtk_widget_get_visible (page) != FALSE;
  return count;
}

/* Offers the pages of every agent that thinks in this game, and not only of the one to move.
 * Otherwise the tabs would change with each turn. */
static void
offer_pages (GtkWidget *widget)
{
  TaPanel *self = TA_PANEL (widget);
  TaPlayer *thinkers[TA_MAX_PLAYERS] = { NULL };
  gboolean weighs = FALSE, searches = FALSE, has_settings = FALSE, any = FALSE;
  gboolean repeats_slider;

  for (guint i = ta_view_model_list_thinkers (self->view_model, thinkers); i-- > 0;) {
    const TaAgent *agent = thinkers[i]->agent;

    weighs |= agent->scale.has_terms || agent->plan != NULL;
    searches |= agent->plan != NULL || ta_agent_records_visits (agent);
    has_settings |= ta_settings_count (thinkers[i]->settings) > 0;
  }
  /* A lesson that has the slider above the panel needs the room more than a tab for Tune alone. */
  repeats_slider = self->hides_what_ifs && !weighs && !searches &&
                   gtk_stack_get_visible_child (self->stack) != self->tune;
  any |= offer_page (self, self->evaluation, weighs);
  any |= offer_page (self, self->tree, searches);
  any |= offer_page (self, self->tune, has_settings && !repeats_slider);
  for (guint i = 0; i < self->extra_pages->len; i++)
    any |= offer_extra_page (self, &g_array_index (self->extra_pages, ExtraPage, i));
  gtk_widget_set_visible (self->tabs, any);
  ta_widget_set_class (self->tabs, "crowded", count_tabs (self) > MOST_ROOMY_TABS);
}

static void
want_tipping_points (TaPanel *self)
{
  if (self->tipping != NULL && !self->hides_what_ifs)
    ta_tipping_search_set_wanted (self->tipping, gtk_widget_get_mapped (GTK_WIDGET (self->why)) ||
                                                     gtk_widget_get_mapped (self->tune));
}

static void
follow_mapping (TaPanel *self, gpointer page)
{
  g_signal_connect_object (page, "map", G_CALLBACK (want_tipping_points), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (page, "unmap", G_CALLBACK (want_tipping_points), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static gboolean
is_roomy_page (TaPanel *self, GtkWidget *page)
{
  for (guint i = 0; i < self->extra_pages->len; i++)
    if (page == g_array_index (self->extra_pages, ExtraPage, i).bin)
      return g_array_index (self->extra_pages, ExtraPage, i).page->needs_room;
  return FALSE;
}

/* Under the board of a small window there is no room for a tree, sliders or charts. */
static gboolean
needs_whole_window (TaPanel *self)
{
  GtkWidget *page = gtk_stack_get_visible_child (self->stack);

  if (!self->enlarged)
    self->usual_height = gtk_widget_get_height (GTK_WIDGET (self)) / ta_text_scale ();
  return self->usual_height < (page == GTK_WIDGET (self->tree)                    ? TREE_HEIGHT
                               : page == self->tune || is_roomy_page (self, page) ? SETTINGS_HEIGHT
                                                                                  : 0);
}

static void
on_page_changed (TaPanel *self)
{
  g_object_notify (G_OBJECT (self), "shows-tree");
  if (self->view_model == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)) ||
      gtk_widget_get_height (GTK_WIDGET (self)) == 0)
    return;
  g_object_set (self, "enlarged", needs_whole_window (self), NULL);
  ta_view_model_point (self->view_model, (TaPointing){ TA_POINTING_NOWHERE });
  offer_pages (GTK_WIDGET (self));
}

static void
on_rival_opened (TaPanel *self)
{
  if (gtk_stack_page_get_visible (gtk_stack_get_page (self->stack, GTK_WIDGET (self->evaluation))))
    gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->evaluation));
}

static void
fill_evaluation_page (TaPanel *self)
{
  TaEvaluationView *view;

  if (adw_bin_get_child (self->evaluation) != NULL)
    return;
  view = g_object_new (TA_TYPE_EVALUATION_VIEW, NULL);
  ta_evaluation_view_set_view_model (view, self->view_model);
  adw_bin_set_child (self->evaluation, GTK_WIDGET (view));
}

static void
fill_tree_page (TaPanel *self)
{
  if (self->tree_view != NULL)
    return;
  self->tree_view = g_object_new (TA_TYPE_TREE_VIEW, NULL);
  ta_tree_view_set_view_model (self->tree_view, self->view_model);
  ta_tree_view_show_enlarged (self->tree_view, self->enlarged);
  adw_bin_set_child (self->tree, GTK_WIDGET (self->tree_view));
}

static void
add_extra_page (TaPanel *self, const TaViewPage *page)
{
  ExtraPage extra = { page, adw_bin_new () };

  gtk_stack_add_titled (self->stack, extra.bin, NULL, _ (page->title));
  g_array_append_val (self->extra_pages, extra);
}

/* The first page is the fallback. */
static GtkWidget *
find_offered_extra_page (TaPanel *self, guint place)
{
  for (guint i = 0; i < self->extra_pages->len; i++)
    if (gtk_widget_get_visible (g_array_index (self->extra_pages, ExtraPage, i).bin) &&
        place-- == 0)
      return g_array_index (self->extra_pages, ExtraPage, i).bin;
  return GTK_WIDGET (self->why);
}

void
ta_panel_set_view_model (TaPanel *self, TaViewModel *view_model)
{
  const TaGameView *view = ta_view_model_get_view (view_model);

  self->view_model = ta_view_model_follow (view_model, self, offer_pages);
  self->tipping = ta_tipping_search_new (view_model);
  follow_mapping (self, self->why);
  follow_mapping (self, self->tune);
  ta_why_view_set_sources (self->why, view_model, self->tipping);
  ta_tune_view_set_sources (TA_TUNE_VIEW (self->tune), view_model, self->tipping);
  for (int i = 0; i < TA_MAX_VIEW_PAGES && view->pages[i].title != NULL; i++)
    add_extra_page (self, &view->pages[i]);
  for (const TaViewPage *page = ta_panel_pages; page->title != NULL; page++)
    add_extra_page (self, page);
  gtk_stack_add_titled (self->stack, self->tune, NULL, _ ("Tune"));
  offer_pages (GTK_WIDGET (self));
  /* Only now, since the tabs would be made over again for each change to a page. */
  gtk_stack_switcher_set_stack (GTK_STACK_SWITCHER (self->tabs), self->stack);
}

GtkWidget *
ta_panel_new (TaViewModel *view_model)
{
  TaPanel *self = g_object_new (TA_TYPE_PANEL, NULL);

  ta_panel_set_view_model (self, view_model);
  return GTK_WIDGET (self);
}

static gboolean
make_room_once_laid_out (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  if (gtk_widget_get_height (widget) == 0)
    return G_SOURCE_CONTINUE;
  on_page_changed (TA_PANEL (widget));
  return G_SOURCE_REMOVE;
}

void
ta_panel_open_page (TaPanel *self, const char *name)
{
  gpointer page = g_str_equal (name, "evaluation") ? (gpointer) self->evaluation
                  : g_str_equal (name, "tree")     ? (gpointer) self->tree
                  : g_str_equal (name, "own")      ? (gpointer) find_offered_extra_page (self, 0)
                  : g_str_equal (name, "own2")     ? (gpointer) find_offered_extra_page (self, 1)
                  : g_str_equal (name, "tune")     ? (gpointer) self->tune
                                                   : self->why;

  if (gtk_widget_get_visible (page))
    gtk_stack_set_visible_child (self->stack, page);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_add_tick_callback (GTK_WIDGET (self), make_room_once_laid_out, NULL, NULL);
}

void
ta_panel_open_for_position (TaPanel *self, const char *name)
{
  offer_pages (GTK_WIDGET (self));
  ta_why_view_hide_history (self->why);
  ta_panel_open_page (self, name);
}

GtkWidget *
ta_panel_new_for_position (TaViewModel *view_model, const char *name)
{
  TaPanel *self = TA_PANEL (ta_panel_new (view_model));

  ta_panel_open_for_position (self, name);
  return GTK_WIDGET (self);
}

void
ta_panel_introduce (TaPanel *self, GtkWidget *greeting)
{
  ta_why_view_introduce (self->why, greeting);
}

void
ta_panel_hide_what_ifs (TaPanel *self)
{
  self->hides_what_ifs = TRUE;
  ta_why_view_hide_what_ifs (self->why);
  offer_pages (GTK_WIDGET (self));
}

static gboolean
shows_tree (TaPanel *self)
{
  GtkWidget *page = gtk_stack_get_visible_child (self->stack);

  return page == GTK_WIDGET (self->tree) ||
         (ADW_IS_BIN (page) && TA_IS_GROWTH_VIEW (adw_bin_get_child (ADW_BIN (page))));
}

static void
ta_panel_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  TaPanel *self = TA_PANEL (object);

  g_value_set_boolean (value, id == PROP_ENLARGED ? self->enlarged : shows_tree (self));
}

static void
ta_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  TaPanel *self = TA_PANEL (object);

  self->enlarged = g_value_get_boolean (value);
  if (self->tree_view != NULL)
    ta_tree_view_show_enlarged (self->tree_view, self->enlarged);
}

static gboolean
to_share (GBinding *binding, const GValue *has_tree, GValue *share, gpointer usual)
{
  g_value_set_double (share,
                      g_value_get_boolean (has_tree) ? SHARE_BESIDE_TREE : *(double *) usual);
  return TRUE;
}

void
ta_panel_lie_beside (TaPanel *self, GtkWidget *boards, double usual_share)
{
  g_object_bind_property (self, "enlarged", boards, "visible",
                          G_BINDING_INVERT_BOOLEAN | G_BINDING_SYNC_CREATE);
  g_object_bind_property_full (self, "shows-tree", gtk_widget_get_parent (boards), "share",
                               G_BINDING_SYNC_CREATE, to_share, NULL,
                               g_memdup2 (&usual_share, sizeof usual_share), g_free);
}

static void
ta_panel_dispose (GObject *object)
{
  g_clear_object (&TA_PANEL (object)->tipping);
  G_OBJECT_CLASS (ta_panel_parent_class)->dispose (object);
}

static void
ta_panel_class_init (TaPanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = ta_panel_dispose;
  object_class->get_property = ta_panel_get_property;
  object_class->set_property = ta_panel_set_property;
  g_object_class_install_property (
      object_class, PROP_ENLARGED,
      g_param_spec_boolean ("enlarged", NULL, NULL, FALSE, G_PARAM_READWRITE));
  g_object_class_install_property (
      object_class, PROP_SHOWS_TREE,
      g_param_spec_boolean ("shows-tree", NULL, NULL, FALSE, G_PARAM_READABLE));
  gtk_widget_class_install_property_action (widget_class, "panel.enlarged", "enlarged");

  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("panel/panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaPanel, tabs);
  gtk_widget_class_bind_template_child (widget_class, TaPanel, stack);
  gtk_widget_class_bind_template_child (widget_class, TaPanel, why);
  gtk_widget_class_bind_template_child (widget_class, TaPanel, evaluation);
  gtk_widget_class_bind_template_child (widget_class, TaPanel, tree);
  gtk_widget_class_bind_template_child (widget_class, TaPanel, tune);
  gtk_widget_class_bind_template_callback (widget_class, fill_evaluation_page);
  gtk_widget_class_bind_template_callback (widget_class, fill_tree_page);
  gtk_widget_class_bind_template_callback (widget_class, on_page_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_rival_opened);
}

static void
ta_panel_init (TaPanel *self)
{
  ta_own (self, extra_pages, g_array_new (FALSE, FALSE, sizeof (ExtraPage)), g_array_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
}
