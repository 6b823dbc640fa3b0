#include "app/games/2048/matrix-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/games/2048/drawing.h"
#include "app/widgets/announce.h"
#include "app/widgets/board-input.h"
#include "app/widgets/toast.h"
#include "games/2048/learned-matrix.h"
#include "util/format.h"

struct _Ta2048MatrixView {
  AdwBin parent_instance;
  TaViewModel *view_model;
  int selected;
  GtkDrawingArea *map;
  GtkLabel *updates;
  GtkLabel *cell_name;
  GtkEditable *cell_score;
};

G_DEFINE_FINAL_TYPE (Ta2048MatrixView, ta_2048_matrix_view, ADW_TYPE_BIN)

static const TaSetting score_setting = { "score", TA_SETTING_NUMBER, 0, -TA_2048_MAX_CELL_SCORE,
                                         TA_2048_MAX_CELL_SCORE };

static const TaAgent *
get_agent (Ta2048MatrixView *self)
{
  return ta_session_get_thinker (ta_view_model_get_session (self->view_model))->agent;
}

/* NULL in the moment between choosing another agent and this page going away. */
static GBytes *
get_knowledge (Ta2048MatrixView *self)
{
  return ta_match_get_knowledge (ta_view_model_get_match (self->view_model), get_agent (self), 0);
}

static void
give (Ta2048MatrixView *self, GBytes *knowledge)
{
  ta_session_give_knowledge (ta_view_model_get_session (self->view_model), get_agent (self), 0,
                             knowledge);
}

static Ta2048Layout
lay_out (Ta2048MatrixView *self, const Ta2048Matrix *matrix)
{
  TaRect area = { 0, 0, gtk_widget_get_width (GTK_WIDGET (self->map)),
                  gtk_widget_get_height (GTK_WIDGET (self->map)) };

  return ta_2048_lay_out (matrix->rows, matrix->columns, area, FALSE);
}

static void
draw_cell (cairo_t *cr, TaRect rect, double score, double change, double largest,
           const TaPalette *palette)
{
  double heat = fabs (score) / largest;
  gboolean roomy = rect.width >= 46;
  g_autofree char *text = ta_format_fixed (score, roomy && fabs (score) < 100);
  g_autofree char *amount = ta_format_fixed (fabs (change), 2);
  g_autofree char *mark =
      g_strdup_printf ("%s%s%s", change > 0 ? "▲" : "▼", roomy ? " " : "", roomy ? amount : "");
  TaRect room = ta_rect_scale (rect, 0.88);

  ta_fill_rounded (cr, rect, rect.width * 0.1, palette->well);
  ta_path_rounded (cr, rect, rect.width * 0.1);
  ta_set_colour (cr, score > 0 ? palette->accent : palette->rival, 0.6 * heat);
  cairo_fill (cr);
  ta_set_colour (cr, palette->ink, 1);
  ta_draw_text (cr, (TaRect){ room.x, room.y, room.width, room.height * (change != 0 ? 0.7 : 1) },
                text, MAX (rect.width * 0.27, 11), TA_TEXT_BOLD);
  if (change != 0)
    ta_draw_text (cr,
                  (TaRect){ room.x, room.y + room.height * 0.6, room.width, room.height * 0.35 },
                  mark, MAX (rect.width * 0.16, 8), 0);
}

static void
draw_map (GtkDrawingArea *map, cairo_t *cr, int width, int height, gpointer data)
{
  Ta2048MatrixView *self = data;
  const Ta2048Matrix *matrix =
      get_knowledge (self) != NULL ? ta_2048_matrix_get (get_knowledge (self)) : NULL;
  TaPalette palette = ta_palette_get ();
  Ta2048Layout layout;
  double largest = 1;

  if (matrix == NULL)
    return;
  layout = lay_out (self, matrix);
  for (int cell = 0; cell < matrix->rows * matrix->columns; cell++)
    largest = fmax (largest, fabs (matrix->values[cell]));
  for (int cell = 0; cell < matrix->rows * matrix->columns; cell++)
    draw_cell (cr, ta_2048_cell_rect (&layout, cell), matrix->values[cell],
               ta_2048_matrix_last_change (matrix, cell), largest, &palette);
  ta_stroke_rounded (cr,
                     ta_rect_inset (ta_2048_cell_rect (&layout, self->selected), -layout.gap / 2),
                     layout.side * 0.14, palette.ink, 2);
}

static void
refresh (GtkWidget *widget)
{
  Ta2048MatrixView *self = TA_2048_MATRIX_VIEW (widget);
  const Ta2048Matrix *matrix =
      get_knowledge (self) != NULL ? ta_2048_matrix_get (get_knowledge (self)) : NULL;
  g_autofree char *count = NULL;
  g_autofree char *score = NULL;

  if (matrix == NULL)
    return;
  self->selected = MIN (self->selected, matrix->rows * matrix->columns - 1);
  count = ta_format_number ((double) matrix->updates);
  score = g_strdup_printf ("%.2f", matrix->values[self->selected]);
  if (matrix->updates == 0)
    gtk_label_set_label (
        self->updates,
        _ ("Nothing learned yet. Press Autoplay, and watch the scores of the cells change."));
  else
    ta_label_take (
        self->updates,
        g_strdup_printf (ngettext ("Learned from %s move. ▲ and ▼ mark the last update.",
                                   "Learned from %s moves. ▲ and ▼ mark the last update.",
                                   matrix->updates),
                         count));
  ta_label_take (self->cell_name,
                 g_strdup_printf (_ ("Row %d, column %d"), self->selected / matrix->columns + 1,
                                  self->selected % matrix->columns + 1));
  if (!(gtk_widget_get_state_flags (GTK_WIDGET (self->cell_score)) & GTK_STATE_FLAG_FOCUS_WITHIN))
    gtk_editable_set_text (self->cell_score, score);
  gtk_widget_queue_draw (GTK_WIDGET (self->map));
}

static void
on_map_pressed (Ta2048MatrixView *self, int presses, double x, double y)
{
  const Ta2048Matrix *matrix = ta_2048_matrix_get (get_knowledge (self));
  Ta2048Layout layout = lay_out (self, matrix);

  for (int cell = 0; cell < matrix->rows * matrix->columns; cell++)
    if (ta_rect_contains (ta_2048_cell_rect (&layout, cell), x, y))
      self->selected = cell;
  gtk_widget_grab_focus (GTK_WIDGET (self->map));
  refresh (GTK_WIDGET (self));
}

static gboolean
on_map_key (Ta2048MatrixView *self, guint key)
{
  const Ta2048Matrix *matrix = ta_2048_matrix_get (get_knowledge (self));
  g_autofree char *speech = NULL;
  GtkDirectionType direction;

  if (!ta_arrow_direction (key, &direction))
    return FALSE;
  self->selected = ta_grid_neighbour (self->selected, matrix->rows, matrix->columns, direction);
  refresh (GTK_WIDGET (self));
  speech = g_strdup_printf (_ ("%s: %s"), gtk_label_get_text (self->cell_name),
                            gtk_editable_get_text (self->cell_score));
  ta_announce (GTK_WIDGET (self), speech);
  return TRUE;
}

static void
on_score_entered (Ta2048MatrixView *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) edited = NULL;
  double score;

  if (!ta_setting_parse_field (&score_setting, gtk_editable_get_text (self->cell_score), &score,
                               &error)) {
    ta_toast (GTK_WIDGET (self), error->message);
    return;
  }
  edited = ta_2048_matrix_edit (get_knowledge (self), self->selected, score);
  give (self, edited);
  gtk_widget_grab_focus (GTK_WIDGET (self->map));
}

typedef struct {
  TaSession *session;
  const TaAgent *agent;
  GBytes *knowledge;
} Forgotten;

static void
restore (gpointer data)
{
  const Forgotten *forgotten = data;
  const Ta2048Board *board =
      ta_2048_board (&ta_match_now (ta_session_get_match (forgotten->session))->position);
  const Ta2048Matrix *matrix = ta_2048_matrix_get (forgotten->knowledge);

  if (matrix->rows == board->rows && matrix->columns == board->columns)
    ta_session_give_knowledge (forgotten->session, forgotten->agent, 0, forgotten->knowledge);
}

static void
free_forgotten (gpointer data)
{
  Forgotten *forgotten = data;

  g_object_unref (forgotten->session);
  g_bytes_unref (forgotten->knowledge);
  g_free (forgotten);
}

static void
on_reset (Ta2048MatrixView *self)
{
  Forgotten forgotten = { g_object_ref (ta_view_model_get_session (self->view_model)),
                          get_agent (self), g_bytes_ref (get_knowledge (self)) };
  g_autoptr (GBytes) fresh = ta_2048_matrix_knowledge.initial (
      &ta_match_now (ta_view_model_get_match (self->view_model))->position);

  if (ta_view_model_get_context (self->view_model) != NULL)
    ta_game_context_keep_knowledge (ta_view_model_get_context (self->view_model), forgotten.agent,
                                    forgotten.knowledge);
  give (self, fresh);
  ta_toast_with_undo (GTK_WIDGET (self), _ ("Matrix reset"), restore,
                      g_memdup2 (&forgotten, sizeof forgotten), free_forgotten);
}

static void
ta_2048_matrix_view_class_init (Ta2048MatrixViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("games/2048/matrix-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, Ta2048MatrixView, map);
  gtk_widget_class_bind_template_child (widget_class, Ta2048MatrixView, updates);
  gtk_widget_class_bind_template_child (widget_class, Ta2048MatrixView, cell_name);
  gtk_widget_class_bind_template_child (widget_class, Ta2048MatrixView, cell_score);
  gtk_widget_class_bind_template_callback (widget_class, on_map_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_map_key);
  gtk_widget_class_bind_template_callback (widget_class, on_score_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_reset);
}

static void
ta_2048_matrix_view_init (Ta2048MatrixView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ta_widget_keep_left_to_right (self->cell_score);
  gtk_drawing_area_set_draw_func (self->map, draw_map, self, NULL);
}

GtkWidget *
ta_2048_matrix_view_new (TaViewModel *view_model)
{
  Ta2048MatrixView *self = g_object_new (TA_TYPE_2048_MATRIX_VIEW, NULL);

  self->view_model = ta_view_model_follow (view_model, self, refresh);
  return GTK_WIDGET (self);
}
