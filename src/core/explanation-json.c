/* An explanation as `explain --json` prints it. */
#include "core/reasons.h"
#include "util/json.h"

const char *
ta_bound_name (TaBound bound)
{
  static const char *const names[] = { "exact", "upper", "lower" };

  return names[bound];
}

void
ta_counts_write_json (const TaCounts *counts, JsonObject *object)
{
  json_object_set_int_member (object, "nodes", (gint64) counts->nodes);
  json_object_set_int_member (object, "pruned", (gint64) counts->pruned);
  json_object_set_int_member (object, "cache_hits", (gint64) counts->cache_hits);
  json_object_set_int_member (object, "left_out", (gint64) counts->left_out);
}

static void
append_share (JsonArray *terms, const TaTerm *term, const TaShare *share)
{
  JsonObject *object = ta_json_append_object (terms);

  json_object_set_string_member (object, "name", term->name);
  ta_json_set_number (object, "raw", share->raw);
  ta_json_set_number (object, "weight", share->weight);
  ta_json_set_number (object, "contribution", share->contribution);
}

static void
write_line (JsonObject *object, const TaQuestion *question, const TaCandidate *candidate)
{
  JsonArray *line = ta_json_add_array (object, "line");
  const TaPosition *before = &question->position;

  for (guint i = 0; i < candidate->n_steps; i++) {
    const TaLineStep *step = &candidate->line[i];
    JsonObject *entry = ta_json_append_object (line);

    ta_json_take_string (entry, "move", question->game->print_move (before, step->move));
    ta_json_take_string (entry, "position", question->game->print (&step->position));
    if (step->probability > 0)
      ta_json_set_number (entry, "probability", step->probability);
    before = &step->position;
  }
}

static void
write_depths (JsonObject *root, const TaExplanation *self)
{
  const TaQuestion *question = &self->question;
  JsonArray *list = ta_json_add_array (root, "by_depth");
  char *foresight = ta_explanation_tell_foresight (self);

  for (guint i = 0; i < self->n_depths; i++) {
    JsonObject *entry = ta_json_append_object (list);

    json_object_set_int_member (entry, "depth", i + 1);
    ta_json_take_string (entry, "move",
                         question->game->print_move (&question->position, self->by_depth[i]));
  }
  if (foresight != NULL)
    ta_json_take_string (root, "foresight", foresight);
}

static void
append_candidate (JsonArray *candidates, const TaExplanation *self, const TaCandidate *candidate)
{
  const TaQuestion *question = &self->question;
  JsonObject *object = ta_json_append_object (candidates);
  TaMargin margin = ta_explanation_margin (self, candidate);
  JsonArray *terms;

  ta_json_take_string (object, "move",
                       question->game->print_move (&question->position, candidate->move));
  ta_json_set_number (object, "value", candidate->value);
  json_object_set_string_member (object, "bound", ta_bound_name (candidate->bound));
  terms = ta_json_add_array (object, "terms");
  for (guint i = 0; i < self->n_terms; i++)
    append_share (terms, &self->terms[i], &candidate->shares[i]);
  if (margin != TA_MARGIN_NONE)
    json_object_set_string_member (object, "grade", ta_margin_name (margin));
  if (margin > TA_MARGIN_BEST)
    ta_json_take_string (object, "why_not", ta_explanation_tell_against (self, candidate->move));
  if (candidate->n_steps > 0)
    write_line (object, question, candidate);
}

JsonObject *
ta_explanation_to_json (const TaExplanation *self)
{
  const TaQuestion *question = &self->question;
  JsonObject *root = json_object_new ();
  JsonObject *search;
  JsonArray *list;

  json_object_set_string_member (root, "game", question->game->id);
  json_object_set_string_member (root, "agent", question->agent->id);
  ta_json_take_string (root, "position", question->game->print (&question->position));
  ta_json_take_string (root, "move", question->game->print_move (&question->position, self->move));
  json_object_set_string_member (root, "summary", self->summary);

  list = ta_json_add_array (root, "candidates");
  for (guint i = 0; i < self->n_candidates; i++)
    append_candidate (list, self, &self->candidates[i]);
  list = ta_json_add_array (root, "static_terms");
  for (guint i = 0; i < self->n_standings; i++)
    append_share (list, &self->terms[i], &self->standings[i].share);

  if (self->n_depths > 0)
    write_depths (root, self);

  search = ta_json_add_object (root, "search");
  json_object_set_int_member (search, "depth", self->depth);
  ta_counts_write_json (&self->counts, search);
  json_object_set_double_member (search, "milliseconds", self->milliseconds);

  json_object_set_member (root, "settings", ta_settings_to_json (question->settings, NULL));
  json_object_set_object_member (root, "knowledge",
                                 question->knowledge != NULL
                                     ? question->agent->knowledge->to_json (question->knowledge)
                                     : json_object_new ());
  if (self->has_threat) {
    TaPosition next = question->position;

    question->game->apply (&next, self->move);
    ta_json_take_string (root, "threat", question->game->print_move (&next, self->threat));
  }
  if (question->agent->details != NULL)
    question->agent->details->write_json (self, root);
  return root;
}

JsonObject *
ta_explanation_json_candidate (JsonObject *root, guint place)
{
  return json_array_get_object_element (json_object_get_array_member (root, "candidates"), place);
}
