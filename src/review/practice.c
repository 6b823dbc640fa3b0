#include "review/practice.h"

#include "core/match-file.h"
#include "games/games.h"
#include "review/clear-mistakes.h"
#include "util/json-writer.h"
#include "util/json.h"

#define FORMAT "thinkaloud-practice"
#define VERSION 1
#define MOST_SOLVED 100
#define FINGERPRINT_LENGTH 16

TaPractice *
ta_practice_new (void)
{
  TaPractice *self = g_new (TaPractice, 1);

  self->mistakes = g_ptr_array_new_with_free_func ((GDestroyNotify) ta_match_free);
  self->solved = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
ta_practice_free (TaPractice *self)
{
  g_ptr_array_unref (self->mistakes);
  g_ptr_array_unref (self->solved);
  g_free (self);
}

/* Of the position in which the mistake was made. */
static char *
take_fingerprint (const TaMatch *mistake)
{
  const TaGame *game = ta_match_get_game (mistake);
  g_autofree char *position =
      game->print (&ta_match_get_step (mistake, ta_match_get_length (mistake) - 1)->position);
  g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, position, -1);

  return g_strndup (sum, FINGERPRINT_LENGTH);
}

static gboolean
has_fingerprint (gconstpointer mistake, gconstpointer fingerprint)
{
  g_autofree char *own = take_fingerprint (mistake);

  return g_str_equal (own, fingerprint);
}

/* The bare moves up to the mistake. Where nothing is hidden, the position alone tells all. */
static TaMatch *
cut_out (const TaMatch *match, guint played)
{
  const TaGame *game = ta_match_get_game (match);
  guint first = game->conceal == NULL ? played : 0;
  const TaPosition *start = first > 0 || ta_match_has_own_start (match)
                                ? &ta_match_get_step (match, first)->position
                                : NULL;
  TaMatch *mistake =
      ta_match_new (game, ta_match_get_rules (match), ta_match_get_seed (match), start);

  for (guint move = first; move <= played; move++)
    ta_match_play (mistake, &(TaPlay){ ta_match_get_step (match, move + 1)->play.move });
  return mistake;
}

gboolean
ta_practice_add (TaPractice *self, const TaReview *review)
{
  int added = 0;

  for (int player = 0; player < TA_MAX_PLAYERS; player++) {
    guint places[TA_REVIEW_EXPLAINED];
    guint count = ta_match_find_movers (review->match, player, review->n_marks).person
                      ? ta_review_pick_for_practice (review, player, places)
                      : 0;

    for (guint i = 0; i < count; i++) {
      g_autoptr (TaMatch) mistake = cut_out (review->match, places[i]);
      g_autofree char *fingerprint = take_fingerprint (mistake);

      if (!ta_review_hastened_loss (review, places[i]) && !review->marks[places[i]].is_hidden &&
          !g_ptr_array_find_with_equal_func (self->solved, fingerprint, g_str_equal, NULL) &&
          !g_ptr_array_find_with_equal_func (self->mistakes, fingerprint, has_fingerprint, NULL))
        g_ptr_array_insert (self->mistakes, added++, g_steal_pointer (&mistake));
    }
  }
  g_ptr_array_set_size (self->mistakes, (int) MIN (self->mistakes->len, TA_MAX_PRACTICE));
  return added > 0;
}

void
ta_practice_solve (TaPractice *self, const TaMatch *mistake)
{
  char *fingerprint = take_fingerprint (mistake);
  guint place;

  if (g_ptr_array_find_with_equal_func (self->mistakes, fingerprint, has_fingerprint, &place))
    g_ptr_array_remove_index (self->mistakes, place);
  g_ptr_array_insert (self->solved, 0, fingerprint);
  g_ptr_array_set_size (self->solved, (int) MIN (self->solved->len, MOST_SOLVED));
}

char *
ta_practice_to_text (const TaPractice *self)
{
  g_autoptr (JsonObject) root = ta_json_new_document (FORMAT, VERSION);
  JsonArray *mistakes = ta_json_add_array (root, "mistakes");
  JsonArray *solved = ta_json_add_array (root, "solved");

  for (guint i = 0; i < self->mistakes->len; i++) {
    g_autofree char *match = ta_match_to_text (g_ptr_array_index (self->mistakes, i));

    json_array_add_element (mistakes, json_from_string (match, NULL));
  }
  for (guint i = 0; i < self->solved->len; i++)
    json_array_add_string_element (solved, g_ptr_array_index (self->solved, i));
  return ta_json_print (root);
}

static gboolean
read_mistake (TaPractice *self, JsonObject *object, GError **error)
{
  char *text = ta_json_print (object);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));
  g_autoptr (TaMatch) match = ta_match_from_bytes (bytes, ta_games, error);
  guint length = match != NULL ? ta_match_get_length (match) : 0;

  if (match == NULL)
    return FALSE;
  if (length == 0 || !ta_match_has_choice_at (match, length - 1))
    return ta_json_fail_member ("mistakes", error);
  g_ptr_array_add (self->mistakes, g_steal_pointer (&match));
  return TRUE;
}

static gboolean
read_lists (TaPractice *self, JsonArray *mistakes, JsonArray *solved, GError **error)
{
  if (json_array_get_length (mistakes) > TA_MAX_PRACTICE)
    return ta_json_fail_member ("mistakes", error);
  for (guint i = 0; i < json_array_get_length (mistakes); i++) {
    JsonObject *object = ta_json_get_element (mistakes, i, error);

    if (object == NULL || !read_mistake (self, object, error))
      return FALSE;
  }
  for (guint i = 0; i < json_array_get_length (solved); i++) {
    JsonNode *node = json_array_get_element (solved, i);

    if (i == MOST_SOLVED || json_node_get_value_type (node) != G_TYPE_STRING ||
        !g_str_is_ascii (json_node_get_string (node)))
      return ta_json_fail_member ("solved", error);
    g_ptr_array_add (self->solved, json_node_dup_string (node));
  }
  return TRUE;
}

TaPractice *
ta_practice_from_bytes (GBytes *bytes, GError **error)
{
  g_autoptr (JsonObject) root = ta_json_parse_document (bytes, FORMAT, VERSION, error);
  JsonArray *mistakes = root != NULL ? ta_json_get_array (root, "mistakes", error) : NULL;
  JsonArray *solved = mistakes != NULL ? ta_json_get_array (root, "solved", error) : NULL;
  g_autoptr (TaPractice) self = ta_practice_new ();

  return solved != NULL && read_lists (self, mistakes, solved, error) ? g_steal_pointer (&self)
                                                                      : NULL;
}
