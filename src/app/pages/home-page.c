#include "app/pages/home-page.h"

#include <glib/gi18n.h>

#include "app/lab/plot-drawing.h"
#include "app/pages/home-card.h"
#include "app/tree/camera.h"
#include "app/tree/drawing.h"
#include "app/widgets/main-menu.h"
#include "core/match.h"
#include "search/typed-search.h"

struct _TaHomePage {
  AdwBin parent_instance;
  GtkFlowBox *cards;
};

G_DEFINE_FINAL_TYPE (TaHomePage, ta_home_page, ADW_TYPE_BIN)

static void
draw_game (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const TaGameView *view = data;
  TaPosition position = ta_game_view_sample (view, view->sample);
  TaPalette palette = ta_palette_get ();

  view->draw (cr, (TaRect){ 0, 0, width, height }, &(TaScene){ .position = &position }, &palette);
}

/* Four boards that have gone their own ways from one position. */
static void
draw_race (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const TaGameView *view = data;
  TaPosition start = ta_game_view_sample (view, view->sample);
  TaPalette palette = ta_palette_get ();
  double side = MIN (width, height) / 2.0;

  for (int lane = 0; lane < 4; lane++) {
    g_autoptr (TaSettings) rules = ta_settings_new (view->game->rules, TA_DEFAULTS_PLAY);
    g_autoptr (TaMatch) match = ta_match_new (view->game, rules, 1, lane == 0 ? &start : NULL);
    TaRect rect = { width / 2.0 - (lane % 2 == 0 ? side : 0), lane < 2 ? 0 : side, side, side };
    TaBranch moves[TA_MAX_BRANCHES];

    for (int played = 0; played < 35 * lane && !ta_match_is_over (match); played++)
      ta_match_play_person (
          match, moves[played % view->game->moves (&ta_match_now (match)->position, moves)].move,
          NULL);
    view->draw (cr, ta_rect_inset (rect, 3),
                &(TaScene){ .position = &ta_match_now (match)->position }, &palette);
  }
}

static void
draw_playground (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  g_autoptr (GBytes) typed = ta_typed_tree_parse ("max(min(3,5),min(2,9))", NULL, NULL);
  g_autoptr (TaTree) tree = ta_typed_search (typed, TRUE);
  TaOutline *outline = ta_outline_new (tree->root, ta_tree_style (FALSE, FALSE));
  TaCamera camera = { .width = width, .height = height };
  TaPalette palette = ta_palette_get ();

  for (guint i = 0; i < ta_tree_node_count (tree->root); i++)
    ta_outline_reveal (outline, ta_tree_node_child (tree->root, i), FALSE);
  ta_outline_lay_out (outline, NULL, -1);
  ta_camera_fit (&camera, ta_rect_inset (outline->bounds, 18), 0);
  ta_camera_apply (&camera, cr);
  ta_tree_draw (cr, &(TaTreeScene){ .tree = tree, .outline = outline, .selected = -1 }, &palette);
  ta_outline_free (outline);
}

/* A picture of a bar chart, with no figures. */
static void
draw_lab (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  static const double heights[] = { 0.35, 0.6, 0.85 };
  TaPalette palette = ta_palette_get ();
  TaRect rect = ta_rect_fit ((TaRect){ 0, 0, width, height - 26 }, 3, 2);

  for (guint i = 0; i < G_N_ELEMENTS (heights); i++) {
    double x = rect.x + (i + 0.5) * rect.width / 3, y = rect.y + rect.height * (1 - heights[i]);

    ta_fill_rounded (cr,
                     (TaRect){ x - rect.width / 9, y, rect.width / 4.5, rect.height * heights[i] },
                     4, i == 2 ? palette.accent : palette.line);
    ta_set_colour (cr, palette.ink, 1);
    ta_draw_line (cr, x, y - 9, x, y + 9, 1.5);
    ta_draw_line (cr, x - 6, y - 9, x + 6, y - 9, 1.5);
    ta_draw_line (cr, x - 6, y + 9, x + 6, y + 9, 1.5);
    ta_plot_draw_letter (cr, x, rect.y + rect.height + 15, i, &palette);
  }
}

/* A winding path of lessons, the first few of them ticked off. */
static void
draw_lessons (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  static const TaPoint stops[] = { { 0, 1 }, { 1, 1 }, { 2, 1 }, { 2, 0 }, { 1, 0 }, { 0, 0 } };
  const guint current = 3;
  TaPalette palette = ta_palette_get ();
  TaRect rect = ta_rect_fit (ta_rect_inset ((TaRect){ 0, 0, width, height }, 28), 2, 1.1);

  for (guint i = 0; i < G_N_ELEMENTS (stops); i++) {
    const TaPoint *next = &stops[MIN (i + 1, G_N_ELEMENTS (stops) - 1)];
    double x = rect.x + stops[i].x * rect.width / 2, y = rect.y + stops[i].y * rect.height;

    ta_set_colour (cr, i < current ? palette.accent : palette.line, 1);
    ta_draw_line (cr, x, y, rect.x + next->x * rect.width / 2, rect.y + next->y * rect.height, 4);
    ta_set_colour (cr,
                   i < current    ? palette.accent
                   : i == current ? palette.rival
                                  : palette.dim,
                   1);
    ta_path_circle (cr, x, y, i <= current ? 19 : 8);
    cairo_fill (cr);
    ta_set_colour (cr, palette.on_accent, i <= current);
    ta_draw_text (cr, (TaRect){ x - 15, y - 15, 30, 30 }, i < current ? "✓" : "?", 20,
                  TA_TEXT_BOLD);
  }
}

static void
add_card (TaHomePage *self, TaHomeCardContent content)
{
  gtk_flow_box_append (self->cards,
                       g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", ta_home_card_new (content),
                                     "focusable", FALSE, NULL));
}

static gboolean
ta_home_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (gtk_flow_box_child_get_child (
      gtk_flow_box_get_child_at_index (TA_HOME_PAGE (widget)->cards, 0)));
}

static void
ta_home_page_class_init (TaHomePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = ta_page_focus;
  widget_class->grab_focus = ta_home_page_grab_focus;
  g_type_ensure (TA_TYPE_MAIN_MENU);
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("home-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaHomePage, cards);
}

static void
ta_home_page_init (TaHomePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (const TaGameView *const *view = ta_game_views; *view != NULL; view++)
    add_card (self, (TaHomeCardContent){ (*view)->game->id, _ ((*view)->game->title),
                                         _ ((*view)->idea), _ ((*view)->pitch), draw_game, *view });
  add_card (self, (TaHomeCardContent){ "lessons", _ ("Lessons"), _ ("New here? Start with these"),
                                       _ ("Short lessons in which you predict the agent."),
                                       draw_lessons, NULL });
  add_card (self, (TaHomeCardContent){ "lab", _ ("Lab"), _ ("Better, or just lucky?"),
                                       _ ("Run experiments, and watch an agent teach itself."),
                                       draw_lab, NULL });
  add_card (self, (TaHomeCardContent){
                      "race", _ ("Race"), _ ("Which way of thinking wins?"),
                      _ ("Four boards, the same new tiles, and a different player on each."),
                      draw_race, ta_game_views[0] });
  add_card (self, (TaHomeCardContent){
                      "playground", _ ("Tree Playground"), _ ("Alpha-beta, step by step"),
                      _ ("Type a game tree, guess what gets pruned, and watch the search."),
                      draw_playground, NULL });
}

GtkWidget *
ta_home_page_new (void)
{
  return g_object_new (TA_TYPE_HOME_PAGE, NULL);
}
