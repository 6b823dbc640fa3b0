#include "app/shell/home-progress.h"

#include <glib/gi18n.h>

#include "app/board/ladder.h"
#include "app/shell/home-pictures.h"
#include "app/store/high-scores.h"
#include "app/store/practice.h"
#include "app/store/preferences.h"
#include "app/store/progress.h"
#include "app/store/results.h"
#include "lessons/course.h"
#include "util/format.h"

static void
show_opponents_beaten (TaHomeCard *card, const TaGameView *view, GSettings *settings)
{
  g_autofree char *first_player = g_settings_get_string (settings, "player");
  int seat = view->game->has_sides && !g_str_equal (first_player, "person");
  const TaAgent *hardest = NULL;
  gboolean helped = FALSE;

  for (const TaAgent *agent = ta_ladder_find_next (view, NULL, !seat); agent != NULL;
       agent = ta_ladder_find_next (view, agent, !seat)) {
    TaResults results = ta_results_get (settings, view->game, seat, agent->id);

    if (results.unaided[TA_RESULT_WIN] + results.helped[TA_RESULT_WIN] > 0) {
      hardest = agent;
      helped = results.unaided[TA_RESULT_WIN] == 0;
    }
  }
  ta_home_card_show_progress (
      card,
      /* Translators: %s is the hardest opponent beaten */
      hardest != NULL ? g_strdup_printf (helped ? _ ("You beat %s with help") : _ ("You beat %s"),
                                         _ (hardest->title))
                      : g_strdup (_ ("No win yet")),
      -1);
}

static void
show_best_score (TaHomeCard *card, GSettings *settings)
{
  g_autoptr (GVariant) table = g_settings_get_value (settings, "high-scores");
  double best = MAX (ta_high_scores_look_up (table, "standard", "person"),
                     ta_high_scores_look_up (table, "standard", "person-helped"));
  g_autofree char *figure = ta_format_number (best);

  ta_home_card_show_progress (card,
                              best > 0 ? g_strdup_printf (_ ("Your best: %s"), figure)
                                       : g_strdup (_ ("No high score yet")),
                              -1);
}

void
ta_home_show_game_progress (TaHomeCard *card, TaGameContext *context)
{
  const TaGame *game = ta_game_context_get_game (context);

  if (game->n_players == 2)
    show_opponents_beaten (card, ta_game_view_for (game), ta_game_context_get_settings (context));
  else
    show_best_score (card, ta_game_context_get_settings (context));
}

void
ta_home_show_course_progress (TaHomeCard *card)
{
  guint count = g_strv_length ((char **) ta_course), finished = ta_progress_count_finished ();

  ta_home_card_show_progress (card, g_strdup_printf (_ ("%u of %u finished"), finished, count),
                              (double) finished / count);
}

void
ta_home_show_practice (TaHomeCard *card)
{
  guint count = ta_practice_count ();
  g_autofree char *offer =
      g_strdup_printf (ngettext ("Find a better move in %u position from your games.",
                                 "Find a better move in %u positions from your games.", count),
                       count);

  ta_home_card_show (
      card,
      (TaHomeCardContent){
          .action = "win.practice",
          .title = _ ("Practice"),
          .pitch = count > 0
                       ? offer
                       : _ ("Finish a game outside a lesson, and retry your worst moves here."),
          .draw = ta_home_draw_practice,
      });
}

static void
lead_to_lesson (TaHomeCard *card, const char *id)
{
  TaCourseEntry lesson = ta_course_look_up (id);
  gboolean is_new = ta_progress_get_state (id) == TA_LESSON_NEW;
  g_autofree char *title = NULL;
  guint place = 0;

  while (!g_str_equal (ta_course[place], id))
    place++;
  title = g_strdup_printf (_ ("Lesson %u: %s"), place + 1, _ (lesson.title));
  ta_home_card_show (card,
                     (TaHomeCardContent){
                         .action = "win.open-lesson",
                         .target = id,
                         .heading = !is_new      ? _ ("Pick up where you left off")
                                    : place == 0 ? _ ("Start here")
                                                 : _ ("Up next"),
                         .title = title,
                         .pitch = _ (lesson.about),
                         .draw = lesson.game != NULL ? ta_home_draw_game : ta_home_draw_lessons,
                         .draw_data = lesson.game != NULL ? ta_game_view_for (lesson.game) : NULL,
                     });
}

static guint
count_moves_unfinished (TaGameContext *context)
{
  const TaMatch *match = ta_session_get_match (ta_game_context_get_session (context));

  /* An opponent's first move is no game to come back to. */
  if (ta_match_is_over (match) ||
      (ta_match_count_players (match) == 2 && ta_match_get_cursor (match) == 1 &&
       ta_match_now (match)->play.agent != NULL))
    return 0;
  return ta_match_get_cursor (match);
}

/* A match that is still being read is a long one, and most of those are unfinished. */
static gboolean
is_waiting (TaGameContext *context)
{
  return !ta_game_context_prepare (context) || count_moves_unfinished (context) > 0;
}

static char *
tell_standing (TaGameContext *context)
{
  g_autofree char *figure = NULL;
  guint moves;

  /* In a duel, half of the moves are not the person's. */
  if (!ta_game_context_prepare (context) ||
      ta_match_count_players (ta_session_get_match (ta_game_context_get_session (context))) == 2)
    return g_strdup (_ ("Your game is waiting."));
  moves = count_moves_unfinished (context);
  figure = ta_format_number (moves);
  return g_strdup_printf (ngettext ("Your game is waiting after %s move.",
                                    "Your game is waiting after %s moves.", moves),
                          figure);
}

static void
lead_to_game (TaHomeCard *card, TaGameContext *context)
{
  const TaGameView *view = ta_game_view_for (ta_game_context_get_game (context));
  g_autofree char *standing = is_waiting (context) ? tell_standing (context) : NULL;

  ta_home_card_show (
      card, (TaHomeCardContent){
                .action = "win.open",
                .target = view->game->id,
                .heading = standing != NULL ? _ ("Pick up where you left off") : _ ("Up next"),
                .title = _ (view->game->title),
                .pitch = standing != NULL ? standing : _ (view->words->pitch),
                .draw = ta_home_draw_game,
                .draw_data = view,
            });
}

void
ta_home_show_lead (TaHomeCard *card, GPtrArray *contexts)
{
  g_autofree char *page = g_settings_get_string (ta_preferences_batched (), "page-before-home");
  const char *lesson = ta_progress_find_next ();
  TaGameContext *last_played = NULL;

  for (guint i = 0; i < contexts->len; i++)
    if (g_str_equal (page, ta_game_context_get_game (g_ptr_array_index (contexts, i))->id))
      last_played = g_ptr_array_index (contexts, i);
  if (lesson != NULL && (last_played == NULL || !is_waiting (last_played)))
    lead_to_lesson (card, lesson);
  else
    lead_to_game (card, last_played != NULL ? last_played : g_ptr_array_index (contexts, 0));
}
