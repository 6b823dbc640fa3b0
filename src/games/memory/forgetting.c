#include "games/memory/forgetting.h"

#include <glib/gi18n.h>

typedef struct {
  const TaMatch *match;
  const TaAgent *agent;
  int seat;
  const TaSettings *settings;
} Mind;

static GBytes *
knowledge_at (const Mind *mind, guint played)
{
  return ta_match_get_knowledge_at (mind->match, played, mind->agent, mind->seat);
}

static TaRecollection
recollect_at (const Mind *mind, guint played)
{
  return ta_memory_recollect (ta_memory_board (&ta_match_get_step (mind->match, played)->position),
                              knowledge_at (mind, played), mind->settings);
}

/* The card that the last of these moves turned. */
static int
card_turned (const Mind *mind, guint played)
{
  return played > 0 ? ta_memory_card_of (ta_match_get_step (mind->match, played)->play.move)
                    : TA_MEMORY_NO_CARD;
}

/* Goes back from now to the move after which the card was no longer known. */
static TaLoss
trace_loss (const Mind *mind, int card)
{
  guint played = ta_match_get_cursor (mind->match);
  const TaSightings *then;
  int pusher;

  while (played > 0 && card_turned (mind, played) != card &&
         knowledge_at (mind, played - 1) != NULL &&
         recollect_at (mind, played - 1).faces[card] == 0)
    played--;
  then = ta_memory_sightings (knowledge_at (mind, played));
  if (then->cards[card].crowd < ta_settings_get_int (mind->settings, "capacity"))
    return (TaLoss){ TA_LOSS_FADED, played, then->turn, TA_MEMORY_NO_CARD,
                     .at_once = then->turn == then->cards[card].turn + 1 };
  pusher = card_turned (mind, played);
  return (TaLoss){ TA_LOSS_CROWDED_OUT, played,
                   played > 0 && knowledge_at (mind, played - 1) != NULL
                       ? ta_memory_sightings (knowledge_at (mind, played - 1))->turn
                       : then->turn,
                   pusher != card ? pusher : TA_MEMORY_NO_CARD };
}

TaLosses
ta_memory_find_losses (const TaMatch *match, const TaAgent *agent, int seat,
                       const TaSettings *settings)
{
  Mind mind = { match, agent, seat, settings };
  GBytes *knowledge = ta_match_get_knowledge (match, agent, seat);
  TaRecollection now = recollect_at (&mind, ta_match_get_cursor (match));
  TaLosses losses = { 0 };

  for (int card = 0; knowledge != NULL && card < TA_MEMORY_MAX_CARDS; card++)
    if (ta_memory_sightings (knowledge)->cards[card].face != 0 && now.faces[card] == 0)
      losses.cards[card] = trace_loss (&mind, card);
  return losses;
}

/* A turn's last flip can crowd one card out, and others fade after that, as the turn ends. */
static gboolean
is_later (const TaLoss *loss, const TaLoss *other)
{
  return loss->played != other->played ? loss->played > other->played : loss->turn > other->turn;
}

int
ta_memory_find_latest_loss (const TaLosses *losses)
{
  int latest = TA_MEMORY_NO_CARD;

  for (int card = 0; card < TA_MEMORY_MAX_CARDS; card++)
    if (losses->cards[card].cause != TA_LOSS_NONE &&
        (latest == TA_MEMORY_NO_CARD || is_later (&losses->cards[card], &losses->cards[latest])))
      latest = card;
  return latest;
}

char *
ta_memory_tell_loss (const TaLosses *losses, int card, const char *face)
{
  const TaLoss *loss = &losses->cards[card];
  g_autofree char *name =
      face != NULL ? g_strdup_printf ("%d (%s)", card + 1, face) : g_strdup_printf ("%d", card + 1);

  if (loss->at_once)
    return g_strdup_printf (
        _ ("In turn %u it saw card %s, and lost it at once: any memory can fade by chance."),
        loss->turn - 1, name);
  if (loss->cause == TA_LOSS_FADED)
    return g_strdup_printf (_ ("As turn %u ended, it forgot card %s: the memory faded."),
                            loss->turn - 1, name);
  if (loss->pushed_by == TA_MEMORY_NO_CARD)
    return g_strdup_printf (_ ("In turn %u it forgot card %s: its memory had no room."), loss->turn,
                            name);
  return g_strdup_printf (
      _ ("In turn %u it forgot card %s, when card %d was shown: it keeps only the latest cards."),
      loss->turn, name, loss->pushed_by + 1);
}
