#include "app/store/best-games.h"

#include "app/store/high-scores.h"
#include "app/store/player-key.h"

/* Takes the text, which may be NULL. */
static const char *
intern (char *text)
{
  g_autofree char *taken = text;

  return g_intern_string (taken != NULL ? taken : "");
}

static TaScoreRow
begin_row (const TaMatch *match, char *player, double score)
{
  return (TaScoreRow){ intern (ta_game_variant (ta_match_get_rules (match))),
                       intern (player),
                       ta_match_get_seed (match),
                       score,
                       g_get_real_time () / G_USEC_PER_SEC,
                       intern (NULL),
                       intern (NULL) };
}

/* What the position on the board says about this seat's game. */
static void
describe_end (TaScoreRow *row, const TaMatch *match, int seat)
{
  const TaGame *game = ta_match_get_game (match);
  const TaPosition *end = &ta_match_now (match)->position;
  TaMovers other;

  if (game->milestones != NULL)
    row->milestone = intern (game->milestones->print (end, game->milestones->reached (end)));
  if (ta_match_count_players (match) < 2 || !ta_match_is_over (match))
    return;
  other = ta_match_find_movers (match, !seat, ta_match_get_cursor (match));
  row->opponent = intern (other.person ? g_strdup ("person") : ta_player_key_for_movers (other));
  row->result = game->result (end, seat);
}

static guint
count_moves (const TaMatch *match, int seat, guint end)
{
  guint moves = 0;

  for (guint played = 0; played < end; played++)
    moves += ta_match_get_turn_at (match, played) == seat;
  return moves;
}

/* Where there are no points, the person's wins against agents are ranked by their length. */
static gboolean
add_win (GArray *rows, const TaMatch *match, int seat)
{
  TaMovers own = ta_match_find_movers (match, seat, ta_match_get_cursor (match));
  gboolean helped = ta_match_get_credit (match).helped || own.agent != NULL;
  TaScoreRow row = begin_row (match, g_strdup (helped ? "person-helped" : "person"),
                              count_moves (match, seat, ta_match_get_cursor (match)));

  describe_end (&row, match, seat);
  return own.person && row.result == TA_RESULT_WIN && *row.opponent != '\0' &&
         !g_str_equal (row.opponent, "person") &&
         ta_score_rows_add (rows, ta_match_get_game (match), row);
}

void
ta_best_games_retract_win (GArray *rows, const TaMatch *match)
{
  guint length = ta_match_get_length (match);
  int seat = !ta_match_find_movers (match, 0, length).person;
  TaScoreRow win = begin_row (match, NULL, count_moves (match, seat, length));

  for (guint i = rows->len; i-- > 0;) {
    const TaScoreRow *row = &g_array_index (rows, TaScoreRow, i);

    if (row->variant == win.variant && row->seed == win.seed && row->score == win.score)
      g_array_remove_index (rows, i);
  }
}

/* Takes the player, which may be NULL. */
static gboolean
add_score (GArray *rows, const TaMatch *match, int seat, char *player, double score)
{
  TaScoreRow row = begin_row (match, player, score);

  /* A score from before an undo, or from before help came, was not made on this board. */
  if (score == ta_match_now (match)->scores[seat])
    describe_end (&row, match, seat);
  return *row.player != '\0' && score > 0 &&
         ta_score_rows_add (rows, ta_match_get_game (match), row);
}

gboolean
ta_best_games_add (GArray *rows, const TaMatch *match)
{
  TaCredit credit = ta_match_get_credit (match);
  TaHolder holder = ta_credit_holder (&credit);
  gboolean added = FALSE;

  if (ta_match_get_game (match)->scoreless)
    return add_win (rows, match, 0) || add_win (rows, match, 1);
  /* A game has one row, unless help came on the way: the score until then is an unaided one. */
  for (TaHolder each = 0; each < TA_N_HOLDERS; each++)
    if (each == holder || each == TA_HOLDER_PERSON)
      added |=
          add_score (rows, match, 0,
                     ta_high_scores_key (&credit, each, ta_match_get_credited_settings (match)),
                     credit.best[each]);
  if (ta_match_count_players (match) == 2 && ta_match_is_over (match))
    added |= add_score (
        rows, match, 1,
        ta_player_key_for_movers (ta_match_find_movers (match, 1, ta_match_get_cursor (match))),
        ta_match_now (match)->scores[1]);
  return added;
}

static gboolean
accounts_for (const GArray *rows, const TaScoreRow *best)
{
  for (guint i = 0; i < rows->len; i++) {
    const TaScoreRow *row = &g_array_index (rows, TaScoreRow, i);

    if (row->variant == best->variant && row->player == best->player && row->score >= best->score)
      return TRUE;
  }
  return FALSE;
}

void
ta_best_games_add_undated (GArray *rows, const TaGame *game, GVariant *high_scores)
{
  TaScoreRow row = { .milestone = intern (NULL), .opponent = intern (NULL) };
  GVariantIter variants, *holders;
  const char *variant, *holder;

  g_variant_iter_init (&variants, high_scores);
  while (g_variant_iter_loop (&variants, "{&sa{sd}}", &variant, &holders)) {
    while (g_variant_iter_next (holders, "{&sd}", &holder, &row.score)) {
      row.variant = g_intern_string (variant);
      row.player = g_intern_string (holder);
      if (!accounts_for (rows, &row))
        g_array_append_val (rows, row);
    }
  }
  ta_score_rows_sort (rows, game);
}
