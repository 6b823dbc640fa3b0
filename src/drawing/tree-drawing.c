#include "drawing/tree-drawing.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "drawing/visit-drawing.h"
#include "search/steps.h"
#include "search/tree-words.h"
#include "search/typed-search.h"
#include "util/format.h"

#define WINDOW_HEIGHT 17
#define SHAPE_HEIGHT 44
#define NAME_WIDTH 56

/* A node as it stands at the moment that is being shown. */
typedef struct {
  const TaTreeNode *node;
  gboolean pruned;
  gboolean reached;
  gboolean finished;
  gboolean on_path; /* The search is in it, or below it. */
  const TaSearchStep *latest;
} Moment;

TaOutlineStyle
ta_tree_style (gboolean with_boards, gboolean stepping)
{
  if (with_boards)
    return (TaOutlineStyle){ 76, 102, 7, stepping ? 40 : 30, 5 };
  return (TaOutlineStyle){ 56, SHAPE_HEIGHT + 16, 6, 44, 12 };
}

static gboolean
has_boards (const TaTreeScene *scene)
{
  return scene->boards.view != NULL;
}

static Moment
moment_of (const TaTreeScene *scene, const TaTreeNode *node)
{
  gboolean started = scene->steps == NULL || node->first_step <= scene->now;
  gboolean ended = scene->steps == NULL || node->last_step <= scene->now;

  return (Moment){
    .node = node,
    .pruned = node->pruned && started,
    .reached = !node->pruned && started,
    .finished = !node->pruned && ended,
    .on_path = !node->pruned && started && scene->steps != NULL && scene->now <= node->last_step,
    .latest = scene->steps != NULL ? ta_steps_latest (scene->steps, node, scene->now) : NULL,
  };
}

static gboolean
is_best_edge (const TaTreeScene *scene, const TaTreeNode *node)
{
  return scene->walk.end == NULL && node->parent != NULL && node->parent->kind != TA_NODE_CHANCE &&
         moment_of (scene, scene->tree->root).finished && ta_tree_node_is_on_best_line (node);
}

static void
draw_edge (cairo_t *cr, const TaTreeScene *scene, const TaOutlineItem *item,
           const TaPalette *palette)
{
  TaRect above = ta_outline_item (scene->outline, item->parent)->rect;
  Moment moment = item->n_folded == 0
                      ? moment_of (scene, item->node)
                      : (Moment){ .pruned = item->n_folded_pruned == item->n_folded };
  gboolean strong = item->n_folded == 0 && (moment.on_path || is_best_edge (scene, item->node) ||
                                            ta_tree_walk_passes (&scene->walk, item->node));
  double top = above.y + (has_boards (scene) ? above.height : SHAPE_HEIGHT);
  double from = above.x + above.width / 2;
  double to = item->rect.x + item->rect.width / 2;
  double middle = (above.y + above.height + item->rect.y) / 2;

  cairo_move_to (cr, from, top);
  cairo_curve_to (cr, from, middle + 4, to, middle - 8, to, item->rect.y);
  ta_set_colour (cr, strong ? palette->accent : palette->line, 1);
  cairo_set_line_width (cr, scene->tree->counts_visits ? ta_visit_edge_width (scene, item)
                            : strong                   ? 3.5
                                                       : 1.5);
  cairo_set_dash (cr, (const double[]){ moment.pruned ? 3 : 0.1, 4 },
                  moment.pruned || item->is_left_out ? 2 : 0, 0);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
  if (moment.pruned && (moment.node == NULL || !moment.node->parent->pruned)) {
    ta_set_colour (cr, palette->rival, 1);
    ta_draw_cross (cr, to + (from - to) * 0.03, item->rect.y - 7, 4, 1);
  }
}

/* Only those that were written: equal odds go without saying. */
static const char *
find_odds (const TaTreeScene *scene, const TaOutlineItem *item)
{
  return has_boards (scene) || item->n_folded > 0 ? NULL
                                                  : ta_typed_search_node (item->node)->odds_text;
}

static void
draw_odds (cairo_t *cr, const TaTreeScene *scene, const TaOutlineItem *item,
           const TaPalette *palette)
{
  g_autoptr (GString) odds = g_string_new (find_odds (scene, item));
  double width = MIN (12 + 7.0 * (double) odds->len, item->rect.width);
  TaRect tag = { item->rect.x + (item->rect.width - width) / 2, item->rect.y - 23, width, 17 };

  g_string_replace (odds, ".", localeconv ()->decimal_point, 0);
  ta_fill_rounded (cr, tag, tag.height, palette->surface);
  ta_stroke_rounded (cr, tag, tag.height, palette->line, 1);
  ta_set_colour (cr, moment_of (scene, item->node).pruned ? palette->dim : palette->ink, 1);
  ta_draw_text (cr, ta_rect_inset (tag, 3), odds->str, 12, 0);
}

static void
path_shape (cairo_t *cr, TaNodeKind kind, TaRect rect)
{
  double tip = kind == TA_NODE_MAX ? rect.y : rect.y + rect.height;
  double base = kind == TA_NODE_MAX ? rect.y + rect.height : rect.y;

  if (kind == TA_NODE_CHANCE) {
    ta_path_circle (cr, rect.x + rect.width / 2, rect.y + rect.height / 2, rect.height / 2);
  } else if (kind == TA_NODE_LEAF) {
    ta_path_rounded (
        cr, (TaRect){ rect.x + (rect.width - rect.height) / 2, rect.y, rect.height, rect.height },
        rect.height / 7);
  } else {
    cairo_move_to (cr, rect.x + rect.width / 2, tip);
    cairo_line_to (cr, rect.x + rect.width, base);
    cairo_line_to (cr, rect.x, base);
    cairo_close_path (cr);
  }
}

static TaColour
colour_of (TaNodeKind kind, const TaPalette *palette)
{
  if (kind == TA_NODE_MAX)
    return palette->accent;
  return kind == TA_NODE_MIN ? palette->rival : palette->dim;
}

static char *
label_value (const TaTreeScene *scene, const Moment *moment)
{
  if (!has_boards (scene) && moment->node->kind == TA_NODE_LEAF)
    return ta_typed_node_format_leaf (ta_typed_search_node (moment->node));
  if (scene->tree->counts_visits && moment->node->visits.count == 0)
    return g_strdup ("?");
  if (moment->pruned)
    return g_strdup (has_boards (scene) ? C_ ("node of a tree", "pruned") : "");
  if (moment->finished && moment->node->result != TA_RESULT_DRAW)
    return g_strdup (moment->node->result == TA_RESULT_WIN ? _ ("won") : _ ("lost"));
  if (moment->finished)
    return ta_tree_format_value (moment->node);
  if (moment->latest != NULL && !isnan (moment->latest->so_far)) {
    g_autofree char *so_far = ta_tree_format_number (moment->node, moment->latest->so_far);

    return g_strconcat ("(", so_far, ")", NULL);
  }
  return g_strdup (has_boards (scene) ? "?" : "");
}

static char *
label_branch (const TaTreeScene *scene, const TaTreeNode *node)
{
  g_autofree char *move = NULL;
  g_autofree char *odds = NULL;

  if (node->parent == NULL)
    return ta_tree_name_node (scene->tree, node);
  move = scene->boards.label_move (scene->boards.view, node);
  if (node->parent->kind != TA_NODE_CHANCE)
    return g_steal_pointer (&move);
  odds = ta_format_percent (round (node->branch.probability * 1000) / 1000);
  return g_strdup_printf ("%s · %s", move, odds);
}

static void
draw_card (cairo_t *cr, const TaTreeScene *scene, TaRect rect, const Moment *moment,
           const TaPalette *palette)
{
  const TaTreeNode *node = moment->node;
  g_autofree char *branch = label_branch (scene, node);
  g_autofree char *value = label_value (scene, moment);
  g_autofree char *order = g_strdup_printf ("%u", node->index + 1);
  TaRect badge = { rect.x - 3, rect.y - 9, node->index < 99 ? 18 : 24, 14 };

  ta_fill_rounded (cr, rect, 8, palette->surface);
  ta_stroke_rounded (cr, rect, 8, palette->line, 1);
  scene->boards.draw (scene->boards.view, cr,
                      (TaRect){ rect.x + 7, rect.y + 20, rect.width - 14, 61 }, node, palette);
  path_shape (cr, node->kind, (TaRect){ rect.x + 4, rect.y + 85, 14, 12 });
  ta_set_colour (cr, colour_of (node->kind, palette), 1);
  cairo_fill (cr);
  ta_set_colour (cr, palette->ink, 1);
  ta_draw_text (cr, (TaRect){ rect.x + 3, rect.y + 3, rect.width - 6, 16 }, branch, 12, 0);
  ta_draw_text (cr, (TaRect){ rect.x + 20, rect.y + 82, rect.width - 23, 18 }, value, 13,
                TA_TEXT_BOLD);
  if (node->parent == NULL || !moment->reached)
    return;
  ta_fill_rounded (cr, badge, 7, palette->surface);
  ta_fill_rounded (cr, badge, 7, palette->dim);
  ta_set_colour (cr, palette->surface, 1);
  ta_draw_text (cr, badge, order, 10, TA_TEXT_BOLD);
}

/* With no board to show it, an outcome of chance is named in full, in the game's notation. */
static char *
label_small_card (const TaTreeScene *scene, const TaTreeNode *node)
{
  if (node->parent == NULL)
    return ta_tree_name_node (scene->tree, node);
  if (node->parent->kind == TA_NODE_CHANCE)
    return scene->tree->question.game->print_move (&node->parent->position, node->branch.move);
  return scene->boards.label_move (scene->boards.view, node);
}

/* A card with no board, so that many fit. */
static void
draw_small_card (cairo_t *cr, const TaTreeScene *scene, TaRect rect, const Moment *moment,
                 const TaPalette *palette)
{
  const TaTreeNode *node = moment->node;
  g_autofree char *branch = label_small_card (scene, node);
  g_autofree char *value = label_value (scene, moment);

  ta_fill_rounded (cr, rect, 8, palette->surface);
  ta_stroke_rounded (cr, rect, 8, palette->line, 1);
  path_shape (cr, node->kind, (TaRect){ rect.x + 4, rect.y + 26, 11, 10 });
  ta_set_colour (cr, colour_of (node->kind, palette), 1);
  cairo_fill (cr);
  ta_set_colour (cr, palette->ink, 1);
  ta_draw_text (cr, (TaRect){ rect.x + 3, rect.y + 6, rect.width - 6, 16 }, branch, 13, 0);
  ta_draw_text (cr, (TaRect){ rect.x + 17, rect.y + 22, rect.width - 19, 18 }, value, 13,
                TA_TEXT_BOLD);
  ta_visit_draw_tags (cr, scene, rect, node, palette);
}

static void
draw_guess (cairo_t *cr, const TaTreeScene *scene, TaRect rect, const TaTreeNode *leaf,
            const TaPalette *palette)
{
  gboolean guessed = g_hash_table_contains (scene->guesses, leaf);
  gboolean right = guessed == leaf->pruned;
  TaRect badge = { rect.x + rect.width - 18, rect.y - 7, 19, 19 };

  if (guessed) {
    cairo_move_to (cr, rect.x + 8, rect.y + SHAPE_HEIGHT - 3);
    cairo_line_to (cr, rect.x + rect.width - 8, rect.y + 3);
    ta_set_colour (cr, palette->rival, 0.75);
    cairo_set_line_width (cr, 3);
    cairo_stroke (cr);
  }
  if (scene->graded && (guessed || leaf->pruned)) {
    ta_fill_rounded (cr, badge, badge.height, right ? palette->accent : palette->rival);
    ta_set_colour (cr, palette->on_accent, 1);
    ta_draw_text (cr, badge, right ? "✓" : guessed ? "✕" : "!", 13, TA_TEXT_BOLD);
  }
}

static void
draw_figure (cairo_t *cr, const TaTreeScene *scene, TaRect rect, const Moment *moment,
             const TaPalette *palette)
{
  const TaTreeNode *node = moment->node;
  g_autofree char *name = ta_tree_name_node (scene->tree, node);
  g_autofree char *value = label_value (scene, moment);
  TaRect shape = { rect.x, rect.y, rect.width, SHAPE_HEIGHT };
  TaRect text = { rect.x + 10, rect.y + 10, rect.width - 20, SHAPE_HEIGHT - 20 };
  gboolean is_leaf = node->kind == TA_NODE_LEAF;
  double room = ta_typed_search_node (node)->name != NULL || node->parent == NULL ? NAME_WIDTH : 28;

  path_shape (cr, node->kind, shape);
  ta_set_colour (cr, palette->surface, 1);
  cairo_fill_preserve (cr);
  ta_set_colour (cr, colour_of (node->kind, palette), moment->finished ? 0.2 : 0);
  cairo_fill_preserve (cr);
  ta_set_colour (cr, colour_of (node->kind, palette), 1);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);

  text.y += (node->kind == TA_NODE_MAX ? 11 : 0) - (node->kind == TA_NODE_MIN ? 11 : 0);
  ta_set_colour (cr, palette->ink, 1);
  ta_draw_text (cr, text, value, is_leaf ? 18 : 14, TA_TEXT_BOLD);
  ta_set_colour (cr, palette->dim, 1);
  if (is_leaf)
    ta_draw_text (cr, (TaRect){ rect.x, rect.y + SHAPE_HEIGHT + 1, rect.width, 15 }, name, 12, 0);
  else
    ta_draw_text (cr,
                  (TaRect){ rect.x + (node->kind == TA_NODE_CHANCE ? 1 : 11) - room,
                            rect.y + (node->kind == TA_NODE_MIN ? 26 : 0), room, 15 },
                  name, 12, TA_TEXT_END);
}

/* While the search is inside a node, its α and β hang under it. */
static void
draw_window (cairo_t *cr, const TaTreeScene *scene, TaRect rect, const Moment *moment,
             const TaPalette *palette)
{
  g_autofree char *alpha = ta_tree_format_number (moment->node, moment->latest->window.alpha);
  g_autofree char *beta = ta_tree_format_number (moment->node, moment->latest->window.beta);
  g_autofree char *text = g_strdup_printf ("α %s   β %s", alpha, beta);
  double width = 10 + 6.0 * (double) g_utf8_strlen (text, -1);
  TaRect tag = { rect.x + (rect.width - width) / 2,
                 rect.y + (has_boards (scene) ? rect.height : SHAPE_HEIGHT) + 4, width,
                 WINDOW_HEIGHT };

  ta_fill_rounded (cr, tag, tag.height, palette->accent);
  ta_set_colour (cr, palette->on_accent, 1);
  ta_draw_text (cr, ta_rect_inset (tag, 3), text, 12, TA_TEXT_BOLD);
}

static char *
describe_change (const TaTreeNode *node, const char *letter, double first, double last)
{
  g_autofree char *from = ta_tree_format_number (node, first);
  g_autofree char *to = ta_tree_format_number (node, last);

  return g_strconcat (letter, " ", from, first != last ? " → " : NULL, to, NULL);
}

static void
draw_window_history (cairo_t *cr, TaRect rect, const Moment *moment, const TaPalette *palette)
{
  TaSearchWindow first = moment->node->window, last = moment->latest->window;
  g_autofree char *alpha = describe_change (moment->node, "α", first.alpha, last.alpha);
  g_autofree char *beta = describe_change (moment->node, "β", first.beta, last.beta);
  TaRect tag = { rect.x - 10, rect.y + SHAPE_HEIGHT + 3, rect.width + 20, 33 };

  ta_fill_rounded (cr, tag, 6, palette->surface);
  ta_stroke_rounded (cr, tag, 6, palette->line, 0.75);
  ta_set_colour (cr, palette->ink, 1);
  ta_draw_text (cr, (TaRect){ tag.x + 4, tag.y + 2, tag.width - 8, 14 }, alpha, 13, TA_TEXT_START);
  ta_draw_text (cr, (TaRect){ tag.x + 4, tag.y + 17, tag.width - 8, 14 }, beta, 13, TA_TEXT_START);
}

/* "24 more", and how many of them were pruned. */
static char *
describe_fold (const TaOutlineItem *fold)
{
  g_autofree char *more =
      g_strdup_printf (ngettext ("%u more", "%u more", fold->n_folded), fold->n_folded);
  g_autofree char *pruned = g_strdup_printf (
      ngettext ("%u pruned", "%u pruned", fold->n_folded_pruned), fold->n_folded_pruned);

  if (fold->is_left_out)
    return ta_tree_name_left_out (fold->node);
  return g_strjoin ("\n", more, fold->n_folded_pruned > 0 ? pruned : NULL, NULL);
}

static void
add_fact (GString *text, gboolean holds, const char *fact)
{
  if (holds)
    g_string_append_printf (text, ", %s", fact);
}

char *
ta_tree_describe_item (const TaTreeScene *scene, const TaOutlineItem *item)
{
  static const char *const kinds[] = { N_ ("MAX node"), N_ ("MIN node"), N_ ("chance node"),
                                       N_ ("leaf node") };
  const TaTreeNode *node = item->node;
  Moment moment = moment_of (scene, node);
  g_autofree char *name = NULL;
  g_autofree char *value = NULL;
  g_autofree char *odds = NULL;
  g_autofree char *visits = ta_tree_format_visits (node);
  GString *text;

  if (item->n_folded > 0)
    return describe_fold (item);
  name = ta_tree_name_node (scene->tree, node);
  value = label_value (scene, &moment);
  if (find_odds (scene, item) != NULL)
    /* Translators: as in "odds 0.9" or "odds 1/3" */
    odds = g_strdup_printf (_ ("odds %s"), find_odds (scene, item));
  text = g_string_new (name);
  add_fact (text, TRUE, _ (kinds[node->kind]));
  add_fact (text, *value != '\0', value);
  add_fact (text, odds != NULL, odds);
  add_fact (text, scene->tree->counts_visits, visits);
  add_fact (text, moment.pruned && !has_boards (scene), C_ ("node of a tree", "pruned"));
  add_fact (text, is_best_edge (scene, node), _ ("best play"));
  add_fact (text, scene->guesses != NULL && g_hash_table_contains (scene->guesses, node),
            _ ("marked as pruned"));
  return g_string_free (text, FALSE);
}

static void
draw_fold (cairo_t *cr, const TaOutlineItem *fold, const TaPalette *palette)
{
  g_autofree char *text = describe_fold (fold);
  TaRect rect = { fold->rect.x, fold->rect.y, fold->rect.width, SHAPE_HEIGHT };

  if (fold->is_left_out)
    ta_stroke_rounded (cr, rect, 10, palette->line, 1);
  else
    ta_fill_rounded (cr, rect, 10, palette->well);
  ta_set_colour (cr, palette->ink, 1);
  ta_draw_text (cr, ta_rect_inset (rect, 4), text, 13, 0);
}

static void
draw_node (cairo_t *cr, const TaTreeScene *scene, const TaOutlineItem *item,
           const TaPalette *palette)
{
  Moment moment = moment_of (scene, item->node);
  gboolean faint = moment.pruned || (!moment.reached && has_boards (scene));
  TaRect rect = item->rect;

  if (faint) {
    cairo_save (cr);
    cairo_rectangle (cr, rect.x - NAME_WIDTH, rect.y - 12, rect.width + NAME_WIDTH + 20,
                     rect.height + 24);
    cairo_clip (cr);
    cairo_push_group (cr);
  }
  if (scene->tree->counts_visits)
    draw_small_card (cr, scene, rect, &moment, palette);
  else
    (has_boards (scene) ? draw_card : draw_figure) (cr, scene, rect, &moment, palette);
  if (faint) {
    cairo_pop_group_to_source (cr);
    cairo_paint_with_alpha (cr, palette->high_contrast ? 0.7 : 0.45);
    cairo_restore (cr);
  }
  if (ta_tree_node_has_branches (item->node) &&
      !ta_outline_is_expanded (scene->outline, item->node)) {
    ta_set_colour (cr, palette->dim, 1);
    ta_draw_text (cr,
                  (TaRect){ rect.x, rect.y + (has_boards (scene) ? rect.height : SHAPE_HEIGHT),
                            rect.width, 10 },
                  "• • •", 10, 0);
  }
  if (scene->guesses != NULL && item->node->kind == TA_NODE_LEAF)
    draw_guess (cr, scene, rect, item->node, palette);
}

static void
draw_halo (cairo_t *cr, const TaTreeScene *scene, const TaOutlineItem *item,
           const TaPalette *palette)
{
  TaRect shape = { item->rect.x, item->rect.y, item->rect.width, SHAPE_HEIGHT };

  if (item->n_folded > 0)
    ta_path_rounded (cr, shape, 10);
  else if (has_boards (scene))
    ta_path_rounded (cr, item->rect, 8);
  else
    path_shape (cr, item->node->kind, shape);
  ta_set_colour (cr, palette->accent, has_boards (scene) ? 1 : 0.45);
  cairo_set_line_width (cr, has_boards (scene) ? 5 : 10);
  cairo_stroke (cr);
}

static gboolean
is_in_view (cairo_t *cr, TaRect rect)
{
  double left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  rect = ta_rect_inset (rect, -20);
  return rect.x < right && rect.y < bottom && rect.x + rect.width > left &&
         rect.y + rect.height > top;
}

void
ta_tree_draw (cairo_t *cr, const TaTreeScene *scene, const TaPalette *palette)
{
  int count = (int) scene->outline->items->len;
  gboolean has_windows =
      scene->steps != NULL && ta_settings_is_on (scene->tree->question.settings, "pruning");

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (int index = 1; index < count; index++)
    draw_edge (cr, scene, ta_outline_item (scene->outline, index), palette);
  for (int index = 0; index < count; index++) {
    const TaOutlineItem *item = ta_outline_item (scene->outline, index);

    if (!is_in_view (cr, item->rect))
      continue;
    if (index == scene->selected)
      draw_halo (cr, scene, item, palette);
    if (item->n_folded > 0)
      draw_fold (cr, item, palette);
    else
      draw_node (cr, scene, item, palette);
    if (find_odds (scene, item) != NULL)
      draw_odds (cr, scene, item, palette);
  }
  for (int index = 0; has_windows && index < count; index++) {
    const TaOutlineItem *item = ta_outline_item (scene->outline, index);
    Moment moment = moment_of (scene, item->node);

    if (item->n_folded > 0 || item->node->kind >= TA_NODE_CHANCE)
      continue;
    if (scene->all_windows && moment.reached)
      draw_window_history (cr, item->rect, &moment, palette);
    else if (moment.on_path)
      draw_window (cr, scene, item->rect, &moment, palette);
  }
}
