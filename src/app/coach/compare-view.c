#include "app/coach/compare-view.h"

#include <glib/gi18n.h>

#include "app/board/commentary.h"
#include "app/coach/move-picture.h"
#include "app/store/player-store.h"
#include "app/widgets/announce.h"
#include "app/widgets/meter.h"
#include "app/widgets/player-list.h"
#include "core/reasons.h"
#include "review/comparison.h"
#include "review/review-words.h"
#include "util/format.h"

#define FASTEST_READABLE_SECONDS 0.1

struct _TaCompareView {
  AdwBin parent_instance;
  TaViewModel *view_model;
  TaComparison *comparison;
  GPtrArray *players; /* Those on offer. */
  TaPlayer *sides[TA_SIDES];

  GtkDropDown *first_chooser; /* The person, and then the agents. */
  GtkDropDown *second_chooser;
  GtkWidget *score;
  GtkLabel *tally;
  TaMeter *meter;
  GtkWidget *cover;
  GtkLabel *cover_title;
  GtkLabel *cover_text;
  GtkWidget *round;
  GtkLabel *caption;
  GtkSpinner *spinner;
  GtkLabel *verdict;
  GtkLabel *first_move;
  GtkLabel *second_move;
  TaMovePicture *first_picture;
  TaMovePicture *second_picture;
  GtkLabel *first_reason;
  GtkLabel *second_reason;
};

G_DEFINE_FINAL_TYPE (TaCompareView, ta_compare_view, ADW_TYPE_BIN)

static const char *
name_side (TaCompareView *self, int side)
{
  return self->sides[side] != NULL ? self->sides[side]->name : _ ("You");
}

static void
show_side (TaCompareView *self, const TaRound *round, int side)
{
  const TaGame *game = ta_match_get_game (ta_view_model_get_match (self->view_model));
  const TaExplanation *explanation = round->explanations[side];
  GtkLabel *reason = side == 0 ? self->first_reason : self->second_reason;
  g_autofree char *move = game->name_move (&round->position, round->moves[side]);

  /* Translators: who chose which move, such as "You: Left" */
  ta_label_take (side == 0 ? self->first_move : self->second_move,
                 g_strdup_printf (_ ("%s: %s"), name_side (self, side), move));
  ta_move_picture_show (side == 0 ? self->first_picture : self->second_picture, game,
                        &round->position, &round->moves[side],
                        side == 0 && round->moves[0] != round->moves[1]);
  gtk_widget_set_visible (GTK_WIDGET (reason), explanation != NULL);
  if (explanation != NULL)
    ta_label_take (reason, ta_explanation_tell_against (explanation, round->moves[!side]));
}

static void
show_round (TaCompareView *self, const TaRound *round)
{
  const TaMatch *match = ta_view_model_get_match (self->view_model);
  g_autofree char *moment =
      ta_name_moment (match, MIN (round->played, ta_match_get_length (match)));

  /* Translators: %s is such as "Move 12" */
  ta_label_take (self->caption,
                 g_strdup_printf (self->sides[0] == NULL ? _ ("%s · the next stays covered")
                                  : round->played == ta_match_get_cursor (match)
                                      ? _ ("%s, on the board now")
                                      : "%s",
                                  moment));
  if (ta_commentary_is_outrun (ta_view_model_get_session (self->view_model)))
    ta_label_take (self->verdict, ta_round_tell (round, self->sides[1]->name));
  else
    ta_label_announce (self->verdict, ta_round_tell (round, self->sides[1]->name));
  for (int side = 0; side < TA_SIDES; side++)
    show_side (self, round, side);
}

/* Why there is nothing to compare, or NULL. */
static char *
tell_obstacle (TaCompareView *self)
{
  const TaMatch *match = ta_view_model_get_match (self->view_model);
  const TaGame *game = ta_match_get_game (match);
  int seat = ta_match_get_turn (match);

  if (ta_comparison_get_error (self->comparison) != NULL)
    return g_strdup (ta_comparison_get_error (self->comparison)->message);
  if (ta_match_is_over (match))
    return g_strdup (_ ("The game is over. Undo a move, or start another game."));
  for (int side = self->sides[0] == NULL; side < TA_SIDES; side++)
    if (!ta_agent_can_sit (self->sides[side]->agent, game, seat))
      return g_strdup_printf (_ ("%s does not play the side that is to move."),
                              name_side (self, side));
  if (!ta_match_has_choice (match))
    return g_strdup (game->ask_for_entry (&ta_match_now (match)->position));
  return NULL;
}

static void
show_cover (TaCompareView *self)
{
  g_autofree char *obstacle = tell_obstacle (self);
  g_autofree char *invitation = g_strdup_printf (
      _ ("Make your move. Then see what %s would have played, and why."), name_side (self, 1));
  gboolean waits = self->sides[0] == NULL && !ta_comparison_is_thinking (self->comparison);

  gtk_label_set_label (self->cover_title, obstacle != NULL ? _ ("Nothing to Compare")
                                          : waits          ? _ ("Covered Until You Move")
                                                           : _ ("Thinking…"));
  gtk_label_set_label (self->cover_text, obstacle != NULL ? obstacle : waits ? invitation : "");
}

static void
refresh (GtkWidget *widget)
{
  TaCompareView *self = TA_COMPARE_VIEW (widget);
  const TaRound *round = ta_comparison_get_round (self->comparison);
  TaTally tally = ta_comparison_get_tally (self->comparison);
  g_autofree char *agreed = ta_format_number (tally.agreed);
  g_autofree char *rounds = ta_format_number (tally.rounds);

  gtk_widget_set_visible (self->score, tally.rounds > 0);
  ta_label_take (self->tally, g_strdup_printf (ngettext ("Agreed on %s of %s move",
                                                         "Agreed on %s of %s moves", tally.rounds),
                                               agreed, rounds));
  ta_meter_show_length (self->meter, (double) tally.agreed / MAX (tally.rounds, 1), TRUE);
  gtk_spinner_set_spinning (self->spinner, ta_comparison_is_thinking (self->comparison));
  gtk_widget_set_visible (self->cover, round == NULL);
  gtk_widget_set_visible (self->round, round != NULL);
  if (round != NULL)
    show_round (self, round);
  else
    show_cover (self);
}

/* While agents play on, the view model sets a pace that eyes can follow. */
static void
on_compared (TaCompareView *self)
{
  TaSession *session = ta_view_model_get_session (self->view_model);

  if (!ta_session_is_running (session) || ta_session_is_duel (session) ||
      ta_session_get_interval (session) > FASTEST_READABLE_SECONDS)
    refresh (GTK_WIDGET (self));
}

static void
on_side_chosen (TaCompareView *self)
{
  guint first = gtk_drop_down_get_selected (self->first_chooser);
  GPtrArray *agents = self->players;

  if (self->view_model == NULL)
    return;
  self->sides[0] = first > 0 ? g_ptr_array_index (agents, first - 1) : NULL;
  self->sides[1] = g_ptr_array_index (agents, gtk_drop_down_get_selected (self->second_chooser));
  g_clear_object (&self->comparison);
  /* The board must not give the agent's choice away either. */
  ta_session_set_watched (ta_view_model_get_session (self->view_model), self->sides[0] != NULL);
  self->comparison = ta_comparison_new (ta_view_model_get_session (self->view_model),
                                        self->sides[0], self->sides[1]);
  ta_connect (self->comparison, "changed", on_compared, self);
  refresh (GTK_WIDGET (self));
}

static void
list_sides (TaCompareView *self, GPtrArray *agents)
{
  GtkStringList *firsts = GTK_STRING_LIST (gtk_drop_down_get_model (self->first_chooser));
  GtkStringList *seconds = GTK_STRING_LIST (gtk_drop_down_get_model (self->second_chooser));

  gtk_string_list_append (firsts, _ ("You"));
  for (guint i = 0; i < agents->len; i++) {
    const char *title = TA_PLAYER (g_ptr_array_index (agents, i))->name;

    gtk_string_list_append (firsts, title);
    gtk_string_list_append (seconds, title);
  }
}

/* A person who plays is set beside the advisor, and an agent that plays beside another. */
static void
choose_usual_sides (TaCompareView *self, TaSession *session, GPtrArray *agents)
{
  TaPlayer *player = ta_session_get_player (session, 0);
  guint first = 0, second = 0;

  g_ptr_array_find (agents, ta_session_get_advisor (session), &second);
  if (player != NULL && !ta_session_is_duel (session)) {
    g_ptr_array_find (agents, player, &first);
    second = second != first ? second : first == 0;
    gtk_drop_down_set_selected (self->first_chooser, first + 1);
  }
  gtk_drop_down_set_selected (self->second_chooser, second);
}

GtkWidget *
ta_compare_view_new (TaViewModel *view_model)
{
  TaCompareView *self = g_object_new (TA_TYPE_COMPARE_VIEW, NULL);
  TaGameContext *context = ta_view_model_get_context (view_model);
  GPtrArray *agents =
      ta_list_players (ta_game_context_get_game (context), ta_game_context_get_agents (context));

  self->players = agents;
  list_sides (self, agents);
  choose_usual_sides (self, ta_view_model_get_session (view_model), agents);
  self->view_model = ta_view_model_follow (view_model, self, refresh);
  on_side_chosen (self);
  return GTK_WIDGET (self);
}

static void
ta_compare_view_dispose (GObject *object)
{
  TaCompareView *self = TA_COMPARE_VIEW (object);

  self->view_model = NULL;
  g_clear_object (&self->comparison);
  g_clear_pointer (&self->players, g_ptr_array_unref);
  G_OBJECT_CLASS (ta_compare_view_parent_class)->dispose (object);
}

static void
ta_compare_view_class_init (TaCompareViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ta_compare_view_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("coach/compare-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaCompareView, first_chooser);
  gtk_widget_class_bind_template_child (widget_class, TaCompareView, second_chooser);
  gtk_widget_class_bind_template_child (widget_class, TaCompareView, score);
  gtk_widget_class_bind_template_child (widget_class, TaCompareView, tally);
  gtk_widget_class_bind_template_child (widget_class, TaCompareView, meter);
  gtk_widget_class_bind_template_child (widget_class, TaCompareView, cover);
  gtk_widget_class_bind_template_child (widget_class, TaCompareView, cover_title);
  gtk_widget_class_bind_template_child (widget_class, TaCompareView, cover_text);
  gtk_widget_class_bind_template_child (widget_class, TaCompareView, round);
  gtk_widget_class_bind_template_child (widget_class, TaCompareView, caption);
  gtk_widget_class_bind_template_child (widget_class, TaCompareView, spinner);
  gtk_widget_class_bind_template_child (widget_class, TaCompareView, verdict);
  gtk_widget_class_bind_template_child (widget_class, TaCompareView, first_move);
  gtk_widget_class_bind_template_child (widget_class, TaCompareView, second_move);
  gtk_widget_class_bind_template_child (widget_class, TaCompareView, first_picture);
  gtk_widget_class_bind_template_child (widget_class, TaCompareView, second_picture);
  gtk_widget_class_bind_template_child (widget_class, TaCompareView, first_reason);
  gtk_widget_class_bind_template_child (widget_class, TaCompareView, second_reason);
  gtk_widget_class_bind_template_callback (widget_class, on_side_chosen);
}

static void
ta_compare_view_init (TaCompareView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ta_drop_down_shorten_names (self->first_chooser);
  ta_drop_down_shorten_names (self->second_chooser);
}
