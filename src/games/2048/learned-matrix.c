#include "games/2048/learned-matrix.h"

#include <glib/gi18n.h>
#include <math.h>

#include "games/2048/evaluation.h"
#include "util/error.h"
#include "util/json.h"

const TaSettingGroup ta_2048_learning_settings = {
  .title = N_ ("Learning"),
  .settings =
      (const TaSetting[]){
          { "rate", TA_SETTING_NUMBER, 0.1, 0, 10, N_ ("Learning rate"),
            N_ ("How much a cell gains for the tile that it foresees there: this times the tile’s "
                "logarithm.") },
          { "decay", TA_SETTING_NUMBER, 0.1, 0, 10, N_ ("Decay"),
            N_ ("How much a cell loses on every move.") },
          { "decay-empty-only", TA_SETTING_SWITCH, FALSE, 0, 1, N_ ("Only empty cells decay"),
            N_ ("A cell that holds a tile loses nothing."), TA_SETTING_ADVANCED },
          { 0 },
      },
};

static gsize
size_for (int rows, int columns)
{
  return sizeof (Ta2048Matrix) + 2 * (gsize) (rows * columns) * sizeof (double);
}

static Ta2048Matrix *
new_matrix (const TaPosition *position)
{
  const Ta2048Board *board = ta_2048_board (position);
  Ta2048Matrix *matrix = g_malloc0 (size_for (board->rows, board->columns));

  matrix->rows = board->rows;
  matrix->columns = board->columns;
  return matrix;
}

static Ta2048Matrix *
copy_matrix (GBytes *knowledge)
{
  return g_memdup2 (ta_2048_matrix_get (knowledge), g_bytes_get_size (knowledge));
}

static GBytes *
take_matrix (Ta2048Matrix *matrix)
{
  return g_bytes_new_take (matrix, size_for (matrix->rows, matrix->columns));
}

const Ta2048Matrix *
ta_2048_matrix_get (GBytes *knowledge)
{
  return g_bytes_get_data (knowledge, NULL);
}

double
ta_2048_matrix_last_change (const Ta2048Matrix *matrix, int cell)
{
  return matrix->values[matrix->rows * matrix->columns + cell];
}

GBytes *
ta_2048_matrix_edit (GBytes *knowledge, int cell, double score)
{
  Ta2048Matrix *matrix = copy_matrix (knowledge);

  matrix->values[cell] = score;
  return take_matrix (matrix);
}

double
ta_2048_matrix_head_start (const Ta2048Matrix *matrix, int cell)
{
  return MAX (matrix->columns - cell, 0);
}

static GBytes *
initial (const TaPosition *position)
{
  Ta2048Matrix *matrix = new_matrix (position);

  for (int column = 0; column < matrix->columns; column++)
    matrix->values[column] = ta_2048_matrix_head_start (matrix, column);
  return take_matrix (matrix);
}

static GBytes *
observe (GBytes *knowledge, const TaEvent *event)
{
  TaPosition leaf = event->before;
  const Ta2048Board *foreseen = ta_2048_board (&leaf);
  Ta2048Matrix *matrix;
  double rate, decay;
  gboolean empty_only;
  int cells;

  if (event->own_line == NULL)
    return g_bytes_ref (knowledge);
  ta_game_follow (event->game, &leaf, event->own_line);
  rate = ta_settings_get (event->own_settings, "rate");
  decay = ta_settings_get (event->own_settings, "decay");
  empty_only = ta_settings_is_on (event->own_settings, "decay-empty-only");

  matrix = copy_matrix (knowledge);
  matrix->updates = MIN (matrix->updates + 1, TA_MAX_SEED);
  cells = matrix->rows * matrix->columns;
  for (int cell = 0; cell < cells; cell++) {
    int rank = foreseen->ranks[cell];
    double change = rate * ta_2048_tile_logarithm (foreseen->base, rank) -
                    (empty_only && rank != 0 ? 0 : decay);

    matrix->values[cell] =
        CLAMP (matrix->values[cell] + change, -TA_2048_MAX_CELL_SCORE, TA_2048_MAX_CELL_SCORE);
    matrix->values[cells + cell] = change;
  }
  return take_matrix (matrix);
}

static void
write_grid (JsonObject *object, const char *name, const Ta2048Matrix *matrix, const double *values)
{
  JsonArray *rows = ta_json_add_array (object, name);

  for (int row = 0; row < matrix->rows; row++) {
    JsonArray *cells = json_array_new ();

    for (int column = 0; column < matrix->columns; column++)
      json_array_add_element (cells, ta_json_number (*values++));
    json_array_add_array_element (rows, cells);
  }
}

static JsonObject *
to_json (GBytes *knowledge)
{
  const Ta2048Matrix *matrix = ta_2048_matrix_get (knowledge);
  JsonObject *object = json_object_new ();
  int cells = matrix->rows * matrix->columns;

  json_object_set_int_member (object, "updates", (gint64) matrix->updates);
  write_grid (object, "matrix", matrix, matrix->values);
  write_grid (object, "last_update", matrix, matrix->values + cells);
  return object;
}

static gboolean
read_row (JsonNode *node, int columns, double *values)
{
  JsonArray *cells = JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;

  if (cells == NULL || json_array_get_length (cells) != (guint) columns)
    return FALSE;
  for (guint column = 0; column < (guint) columns; column++) {
    JsonNode *cell = json_array_get_element (cells, column);

    if (!ta_json_is_number (cell) || fabs (json_node_get_double (cell)) > TA_2048_MAX_CELL_SCORE)
      return FALSE;
    values[column] = json_node_get_double (cell);
  }
  return TRUE;
}

static gboolean
read_grid (JsonObject *object, const char *name, const Ta2048Matrix *matrix, double *values,
           GError **error)
{
  JsonArray *rows = ta_json_get_array (object, name, NULL);
  gboolean whole = rows != NULL && json_array_get_length (rows) == (guint) matrix->rows;

  for (guint row = 0; whole && row < (guint) matrix->rows; row++, values += matrix->columns)
    whole = read_row (json_array_get_element (rows, row), matrix->columns, values);
  return whole || ta_fail (error, _ ("“%s” is not %d rows of %d numbers"), name, matrix->rows,
                           matrix->columns);
}

static GBytes *
from_json (JsonObject *object, const TaPosition *position, GError **error)
{
  g_autofree Ta2048Matrix *matrix = new_matrix (position);
  int cells = matrix->rows * matrix->columns;

  if (!ta_json_get_count (object, "updates", TA_MAX_SEED, &matrix->updates, error) ||
      !read_grid (object, "matrix", matrix, matrix->values, error) ||
      !read_grid (object, "last_update", matrix, matrix->values + cells, error))
    return NULL;
  return take_matrix (g_steal_pointer (&matrix));
}

const TaKnowledgeType ta_2048_matrix_knowledge = { initial, observe, to_json, from_json };
