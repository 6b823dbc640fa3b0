#include "scripts/leaves.h"

#include <glib/gi18n.h>

#include "scripts/pool.h"
#include "util/clock.h"
#include "util/format.h"

#define BATCH 512

typedef struct {
  TaKey key;
  guint survey; /* The last that reached it. */
  double raw[];
} Leaf;

struct TaLeaves {
  TaLineTerms line_terms;

  /* What the terms depend on. */
  const TaScript *script;
  TaPosition root;
  TaRng rng;

  TaSearch *search;
  GError *error;
  gboolean were_too_many;

  GHashTable *known;
  guint survey;
  double start; /* Of that survey, in processor time. */
  GPtrArray *reached;

  /* The next batch. */
  guint n_waiting;
  Leaf *waiting[BATCH];
  TaPosition positions[BATCH];
};

static void
stop_as_too_large (TaLeaves *self)
{
  g_autofree char *most = ta_format_number (TA_MAX_LEAVES);

  if (g_hash_table_size (self->known) > TA_MAX_LEAVES)
    ta_script_fail (&self->error, 0, _ ("This search has more than %s boards: lower the depth"),
                    most);
  else
    ta_message_fail_slow (&self->error, 0, self->script->time_limit);
  self->were_too_many = self->search->stopped = TRUE;
}

static GByteArray *
write_request (const TaLeaves *self, const TaPosition *positions, guint count)
{
  const TaScripting *scripting = self->script->game.scripting;
  GByteArray *request = g_byte_array_new ();

  ta_message_append_seed (request, self->rng);
  for (guint i = 0; i < count; i++) {
    guint8 bytes[TA_MAX_ENCODED];
    guint32 size = scripting->encode (&positions[i], self->search->player, bytes);

    if (i == 0)
      g_byte_array_append (request, (const guint8 *) &size, sizeof size);
    g_byte_array_append (request, bytes, size);
  }
  return request;
}

/* Fills in the terms of one position after another. FALSE if the search has stopped. */
static gboolean
ask (TaLeaves *self, TaMessageKind kind, const TaPosition *positions, guint count, double *raw)
{
  const TaScript *script = self->script;
  gsize total = (gsize) count * script->n_terms;
  g_autofree double *by_term = g_new (double, total);
  g_autoptr (GByteArray) request = write_request (self, positions, count);
  g_autoptr (GBytes) answer = NULL;

  if (self->error != NULL || self->search->stopped)
    return FALSE;
  answer = ta_pool_ask (script, kind, request, NULL, NULL, self->search->cancellable, &self->error);
  if (answer == NULL || !ta_message_read_values (answer, by_term, total, &self->error)) {
    self->search->stopped = TRUE;
    return FALSE;
  }
  for (gsize i = 0; i < count; i++)
    for (gsize term = 0; term < script->n_terms; term++)
      raw[i * script->n_terms + term] = by_term[term * count + i];
  return TRUE;
}

static gboolean
measure_lines (TaLineTerms *terms, const TaPosition *lines, guint count, double *raw)
{
  TaLeaves *self = (TaLeaves *) terms;
  gboolean measured = ask (self, TA_MESSAGE_MEASURE_LINES, lines, count, raw);

  ta_search_poll (self->search);
  return measured;
}

static void
send_batch (TaLeaves *self)
{
  gsize n_terms = self->script->n_terms;
  double raw[BATCH * TA_MAX_OWN_TERMS];
  gboolean measured =
      self->n_waiting > 0 && ask (self, TA_MESSAGE_MEASURE, self->positions, self->n_waiting, raw);

  for (gsize i = 0; i < self->n_waiting; i++) {
    if (measured)
      memcpy (self->waiting[i]->raw, raw + i * n_terms, n_terms * sizeof *raw);
    else
      g_hash_table_remove (self->known, self->waiting[i]);
  }
  self->n_waiting = 0;
}

/* Its terms are there once the batch has been sent. */
static Leaf *
find_or_add (TaLeaves *self, const TaPosition *position)
{
  TaKey key = ta_game_key (self->search->game, position);
  Leaf *leaf = g_hash_table_lookup (self->known, &key);

  if (leaf != NULL)
    return leaf;
  leaf = g_malloc0 (sizeof *leaf + self->script->n_terms * sizeof (double));
  leaf->key = key;
  g_hash_table_add (self->known, leaf);
  self->positions[self->n_waiting] = *position;
  self->waiting[self->n_waiting++] = leaf;
  return leaf;
}

static void
reach (TaLeaves *self, const TaPosition *position)
{
  Leaf *leaf = find_or_add (self, position);

  if (leaf->survey != self->survey)
    g_ptr_array_add (self->reached, leaf->raw);
  leaf->survey = self->survey;
  if (self->n_waiting < BATCH)
    return;
  send_batch (self);
  if (!self->search->stopped && (g_hash_table_size (self->known) > TA_MAX_LEAVES ||
                                 ta_clock_read () - self->start > self->script->time_limit))
    stop_as_too_large (self);
}

static gboolean
is_first_visit (const TaSearch *search, GHashTable *visited, const TaPosition *position, int depth)
{
  TaKey key = ta_game_key (search->game, position);

  key.high += ta_mix ((guint64) depth);
  return !g_hash_table_contains (visited, &key) &&
         g_hash_table_add (visited, g_memdup2 (&key, sizeof key));
}

/* It prunes nothing, since what alpha-beta prunes depends on the values that are wanted here. */
static void
walk (TaLeaves *self, GHashTable *visited, const TaPosition *position, int depth)
{
  TaSearch *search = self->search;
  TaBranch *branches = ta_search_new_branches (search, position);
  guint count;
  TaNodeKind kind = ta_search_open (search, position, depth, branches, &count);

  ta_search_tick (search);
  if (kind == TA_NODE_LEAF && ta_search_result (search, position, depth) != TA_RESULT_DRAW)
    return;
  /* Alpha-beta also rates the positions on the way, to put them in order. */
  if (kind == TA_NODE_LEAF || search->method == TA_METHOD_ALPHABETA)
    reach (self, position);
  if (kind == TA_NODE_LEAF ||
      (kind != TA_NODE_MAX && !is_first_visit (search, visited, position, depth)))
    return;
  for (guint i = 0; i < count && !search->stopped; i++) {
    TaPosition next = *position;

    search->game->apply (&next, branches[i].move);
    walk (self, visited, &next, depth - (kind == TA_NODE_MAX));
  }
}

GPtrArray *
ta_leaves_survey (TaLeaves *self, int depth)
{
  g_autoptr (GHashTable) visited = ta_key_set_new ();

  self->survey++;
  self->start = ta_clock_read ();
  g_ptr_array_set_size (self->reached, 0);
  self->search->stopped |= self->error != NULL;
  walk (self, visited, &self->root, depth);
  send_batch (self);
  if (self->search->stopped)
    g_ptr_array_set_size (self->reached, 0);
  return self->reached;
}

const double *
ta_leaves_measure (TaLeaves *self, const TaPosition *position)
{
  static const double zeros[TA_MAX_OWN_TERMS];
  const TaSearch *search = self->search;
  TaKey key = ta_game_key (search->game, position);
  const Leaf *leaf = g_hash_table_lookup (self->known, &key);

  if (leaf != NULL)
    return leaf->raw;
  /* A term need not cope with a game that has been won. */
  if (search->stopped || (search->evaluator->has_wins && ta_game_is_over (search->game, position)))
    return zeros;
  find_or_add (self, position);
  send_batch (self);
  leaf = g_hash_table_lookup (self->known, &key);
  return leaf != NULL ? leaf->raw : zeros;
}

void
ta_leaves_begin (TaLeaves *self, const TaQuestion *question, TaSearch *search)
{
  const TaScript *script = ta_script_of (question);

  if (self->line_terms.script != script->number || self->rng.counter != question->rng.counter ||
      memcmp (self->root.bytes, question->position.bytes, sizeof self->root.bytes) != 0 ||
      self->were_too_many)
    g_hash_table_remove_all (self->known);
  g_clear_error (&self->error);
  self->were_too_many = FALSE;
  self->line_terms.script = script->number;
  self->script = script;
  self->root = question->position;
  self->rng = question->rng;
  self->search = search;
}

const GError *
ta_leaves_get_error (const TaLeaves *self)
{
  return self->error;
}

gboolean
ta_leaves_were_too_many (const TaLeaves *self)
{
  return self->were_too_many;
}

TaLineTerms *
ta_leaves_get_line_terms (TaLeaves *self)
{
  return &self->line_terms;
}

TaLeaves *
ta_leaves_new (void)
{
  TaLeaves *self = g_new0 (TaLeaves, 1);

  self->line_terms.measure = measure_lines;
  self->known = ta_key_set_new ();
  self->reached = g_ptr_array_new ();
  return self;
}

void
ta_leaves_free (TaLeaves *self)
{
  g_hash_table_unref (self->known);
  g_ptr_array_unref (self->reached);
  g_clear_error (&self->error);
  g_free (self);
}
