#include "app/tree/phase-view.h"

#include <glib/gi18n.h>

#include "app/tree/label-grid.h"
#include "app/widgets/announce.h"
#include "search/mcts-narration.h"
#include "search/mcts-words.h"
#include "search/tree-words.h"
#include "util/format.h"

#define COLUMNS 5

struct _TaPhaseView {
  AdwBin parent_instance;
  const TaGameView *view;
  TaPosition start; /* Of the playout. */
  GArray *moves;

  GtkWidget *phases;
  GtkWidget *recipe;
  GtkLabel *title;
  GtkLabel *narration;
  GtkGrid *table;
  GtkLabel *formula;
  GtkWidget *playout;
  GtkDrawingArea *board;
  GtkAdjustment *played;
};

G_DEFINE_FINAL_TYPE (TaPhaseView, ta_phase_view, ADW_TYPE_BIN)

static void
draw_board (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const TaPhaseView *self = data;
  guint played = (guint) lround (gtk_adjustment_get_value (self->played));
  TaPalette palette = ta_palette_get ();
  TaPosition position = self->start;
  TaScene scene = { .position = &position };

  for (guint i = 0; i < MIN (played, self->moves->len); i++) {
    scene.last_move = &g_array_index (self->moves, TaMove, i);
    self->view->game->apply (&position, *scene.last_move);
  }
  self->view->drawing->draw (cr, (TaRect){ 0, 0, width, height }, &scene, &palette);
}

typedef struct {
  guint32 child;
  TaMctsAppeal appeal;
} Row;

static int
compare_rows (gconstpointer a, gconstpointer b)
{
  const TaMctsAppeal *first = &((const Row *) a)->appeal, *second = &((const Row *) b)->appeal;
  double lead = (first->mean + first->bonus) - (second->mean + second->bonus);

  return (lead < 0) - (lead > 0);
}

static void
put_row (TaPhaseView *self, int place, char *const *texts, const char *style)
{
  for (int column = 0; column < COLUMNS; column++) {
    ta_label_grid_put (self->table, place, column, texts[column]);
    if (style != NULL)
      gtk_widget_add_css_class (gtk_grid_get_child_at (self->table, column, place), style);
  }
}

/* The children of a player's node, with the highest sum first. `taken` may be 0. */
static void
show_table (TaPhaseView *self, const TaMcts *search, guint32 node, guint32 taken)
{
  TaPosition position = ta_mcts_find_position (search, node);
  int turn = search->game->turn (&position);
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (Row));

  TA_MCTS_FOR_CHILDREN (child, search, node)
    if (turn != TA_CHANCE && search->nodes[child].visits > 0)
      g_array_append_vals (rows, &(Row){ child, ta_mcts_weigh (search, child, turn) }, 1);
  if (rows->len == 0)
    return;
  g_array_sort (rows, compare_rows);
  put_row (self, 0,
           (char *[]){ g_strdup (C_ ("noun", "Move")), g_strdup (_ ("Visits")),
                       g_strdup (turn == search->player ? _ ("Mean") : _ ("Their mean")),
                       g_strdup (_ ("+ Bonus")), g_strdup (_ ("= Sum")) },
           "dim-label");
  /* A header is never cut short. Where room is scarce, the longest one wraps. */
  gtk_label_set_ellipsize (GTK_LABEL (gtk_grid_get_child_at (self->table, 0, 0)),
                           PANGO_ELLIPSIZE_NONE);
  gtk_label_set_wrap (GTK_LABEL (gtk_grid_get_child_at (self->table, 2, 0)), TRUE);
  for (guint i = 0; i < rows->len; i++) {
    const Row *row = &g_array_index (rows, Row, i);

    put_row (self, (int) i + 1,
             (char *[]){ ta_mcts_name_node (search, row->child),
                         ta_format_number (search->nodes[row->child].visits),
                         ta_mcts_format (search, row->appeal.mean),
                         ta_mcts_format (search, row->appeal.bonus),
                         ta_mcts_format (search, row->appeal.mean + row->appeal.bonus) },
             row->child == taken ? "taken" : NULL);
  }
  ta_label_take (self->formula, ta_mcts_tell_bonus (search, g_array_index (rows, Row, 0).child));
  gtk_widget_set_visible (GTK_WIDGET (self->formula), TRUE);
}

static void
light_phase (GtkWidget *labels, TaMctsPhase phase)
{
  TaMctsPhase own = 0;

  for (GtkWidget *label = gtk_widget_get_first_child (labels); label != NULL;
       label = gtk_widget_get_next_sibling (label))
    ta_widget_set_class (label, "lit", own++ == phase);
}

static void
begin (TaPhaseView *self, TaMctsPhase phase)
{
  light_phase (self->phases, phase);
  light_phase (self->recipe, phase);
  gtk_widget_set_visible (self->phases, phase != TA_PHASE_NONE);
  gtk_widget_set_visible (GTK_WIDGET (self->title), phase == TA_PHASE_NONE);
  gtk_widget_set_visible (GTK_WIDGET (self->formula), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->board), phase == TA_PHASE_PLAY_OUT);
  gtk_widget_set_visible (self->playout, phase == TA_PHASE_PLAY_OUT);
  ta_label_grid_clear_from (self->table, 0);
}

void
ta_phase_view_show_step (TaPhaseView *self, const TaMctsSteps *steps, const TaGameView *view)
{
  begin (self, steps->phase);
  ta_label_announce (self->narration, ta_mcts_steps_narrate (steps));
  if (steps->phase == TA_PHASE_SELECT && steps->next != 0)
    show_table (self, steps->now, steps->node, steps->next);
  if (steps->phase != TA_PHASE_PLAY_OUT)
    return;
  self->view = view;
  self->start = steps->walk.position;
  g_array_set_size (self->moves, 0);
  g_array_append_vals (self->moves, steps->moves->data, steps->moves->len);
  gtk_adjustment_configure (self->played, self->moves->len, 0, self->moves->len, 1, 10, 0);
  gtk_widget_queue_draw (GTK_WIDGET (self->board));
}

void
ta_phase_view_show_node (TaPhaseView *self, const TaTree *tree, const TaTreeNode *node,
                         gboolean weighs)
{
  begin (self, TA_PHASE_NONE);
  ta_label_take (self->title, ta_tree_name_node (tree, node));
  ta_label_take (self->narration, ta_tree_explain_node (tree, node));
  if (weighs)
    show_table (self, tree->source, node->visits.number, 0);
}

void
ta_phase_view_show_progress (TaPhaseView *self, double progress)
{
  gtk_adjustment_set_value (self->played, round (progress * self->moves->len));
}

static void
ta_phase_view_class_init (TaPhaseViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("tree/phase-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaPhaseView, phases);
  gtk_widget_class_bind_template_child (widget_class, TaPhaseView, recipe);
  gtk_widget_class_bind_template_child (widget_class, TaPhaseView, title);
  gtk_widget_class_bind_template_child (widget_class, TaPhaseView, narration);
  gtk_widget_class_bind_template_child (widget_class, TaPhaseView, table);
  gtk_widget_class_bind_template_child (widget_class, TaPhaseView, formula);
  gtk_widget_class_bind_template_child (widget_class, TaPhaseView, playout);
  gtk_widget_class_bind_template_child (widget_class, TaPhaseView, board);
  gtk_widget_class_bind_template_child (widget_class, TaPhaseView, played);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_queue_draw);
}

static void
ta_phase_view_init (TaPhaseView *self)
{
  ta_own (self, moves, g_array_new (FALSE, FALSE, sizeof (TaMove)), g_array_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->board, draw_board, self, NULL);
}
