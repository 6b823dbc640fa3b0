#include "games/alcatraz/talk.h"

#include <glib/gi18n.h>

/* The marks from which he speaks in sentences, comments on the game, and boasts. A capture writes
 * one or two, so each comes at about the time of a new rank. */
#define TALKS 4
#define COMMENTS 13
#define BOASTS 26

#define COUNTDOWN 5

static char *
talk_of_dodge (const TaOptions *options, guint marks)
{
  guint place = 0;
  int room;

  while (options->marks[place] == NULL)
    place++;
  room = ta_move_to (options->moves[place].move);
  if (marks >= BOASTS)
    return g_strdup_printf (_ ("Room %d? Game %u taught me better!"), room,
                            options->marks[place]->number);
  return marks >= TALKS ? g_strdup_printf (_ ("Ha ha, not room %d again!"), room)
                        : g_strdup (_ ("ha ha"));
}

/* For a position in which no move is marked. */
static char *
talk_of_game (TaPrison prison, const TaOptions *options, guint marks)
{
  int left = TA_PRISON_CLOCK - prison.clock;

  if (marks >= TALKS && prison.clock == 0)
    return g_strdup_printf (ngettext ("I know %u trap by now.", "I know %u traps by now.", marks),
                            marks);
  if (marks < COMMENTS)
    return NULL;
  if (left <= COUNTDOWN)
    return g_strdup (_ ("Your time is nearly up!"));
  if (options->count == 1)
    return g_strdup (_ ("You leave me no choice."));
  if (ta_prison_count_blockers (prison) == 1)
    return g_strdup (_ ("Only one guard left to pass!"));
  return marks >= BOASTS ? g_strdup (_ ("Nothing is crossed out here.")) : NULL;
}

char *
ta_learner_talk (const TaNotebook *notebook, TaPrison prison, const TaOptions *options)
{
  guint marks = notebook->log.now.marks;

  if (options->remark == TA_REMARK_HA_HA)
    return talk_of_dodge (options, marks);
  if (options->remark == TA_REMARK_OH_NO)
    return g_strdup (marks >= TALKS ? _ ("Oh no, I know this trap.") : _ ("oh no"));
  return talk_of_game (prison, options, marks);
}

char *
ta_learner_talk_at_end (const TaNotebook *notebook, TaEnding ending)
{
  TaProgress now = notebook->log.now;

  if (now.marks < TALKS)
    return NULL;
  if (ending != TA_ENDING_CAUGHT)
    return now.marks >= COMMENTS ? g_strdup_printf (_ ("That is escape number %u!"), now.escapes)
                                 : g_strdup (_ ("Goodbye!"));
  return g_strdup (notebook->marks[now.marks - 1].number == now.games
                       ? _ ("That goes in my notebook.")
                       : _ ("I saw that coming."));
}
