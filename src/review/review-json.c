#include "review/review.h"

#include "review/move-words.h"
#include "util/json.h"

static void
append_mark (JsonArray *moves, const TaReview *review, guint played)
{
  static const char *const grades[] = { "unrated", "forced", "best", "good", "mistake" };
  const TaGame *game = ta_match_get_game (review->match);
  const TaPosition *position = &ta_match_get_step (review->match, played)->position;
  const TaGradedMove *mark = &review->marks[played];
  JsonObject *object = ta_json_append_object (moves);

  ta_json_take_string (object, "move", game->print_move (position, mark->move));
  ta_json_take_string (object, "best", game->print_move (position, mark->best));
  ta_json_set_number (object, "loss", mark->loss);
  json_object_set_string_member (object, "grade", grades[mark->grade]);
  json_object_set_int_member (object, "player", mark->player);
  ta_json_set_number (object, "luck", mark->luck);
  if (ta_review_is_among_costliest (review, played))
    ta_json_take_string (object, "summary", ta_review_tell_move (review, played));
}

JsonObject *
ta_review_to_json (const TaReview *review)
{
  JsonObject *root = json_object_new ();
  JsonArray *list;

  json_object_set_string_member (root, "game", ta_match_get_game (review->match)->id);
  json_object_set_string_member (root, "agent", review->judge->agent->id);
  json_object_set_member (root, "settings", ta_settings_to_json (review->judge->settings, NULL));
  json_object_set_boolean_member (root, "exact", review->judge->agent->scale.is_exact);
  json_object_set_int_member (root, "mistakes",
                              review->totals[0].mistakes + review->totals[1].mistakes);
  list = ta_json_add_array (root, "players");
  for (int player = 0; player < ta_match_count_players (review->match); player++) {
    JsonObject *object = ta_json_append_object (list);

    json_object_set_int_member (object, "mistakes", review->totals[player].mistakes);
    ta_json_set_number (object, "loss", review->totals[player].loss);
    ta_json_set_number (object, "luck", review->totals[player].luck);
  }
  list = ta_json_add_array (root, "moves");
  for (guint played = 0; played < review->n_marks; played++)
    append_mark (list, review, played);
  return root;
}
