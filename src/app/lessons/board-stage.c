#include "app/lessons/board-stage.h"

#include <glib/gi18n.h>

#include "app/board/board.h"
#include "app/board/game-view.h"
#include "app/panel/panel.h"
#include "app/widgets/setting-row.h"
#include "lessons/remarks.h"

/* Long enough to see what the move did. */
#define TAKE_BACK_MILLISECONDS 800

struct _TaBoardStage {
  TaLessonStage parent_instance;
  TaViewModel *view_model;
  TaSession *session;
  TaPlayer *player;
  TaPanel *panel;
  gboolean revealed;
  gboolean overturned;
  gboolean compared;
  guint take_back_source;
  gboolean guessed_right;
  TaMove guess;
  TaMove refused;         /* What a second try's answer is compared with. */
  GtkWidget *setting_row; /* Only in a step that asks for a setting. */
  GtkWidget *directions;  /* Only in one that asks for a swipe. */
  GtkLabel *note;         /* Only in a second try on a board that is clicked. */
  GPtrArray *tried;       /* The names of the moves that were wrong. */

  TaBoard *board;
  GtkWidget *return_button;
};

TA_DEFINE_TEMPLATE_TYPE (TaBoardStage, ta_board_stage, TA_TYPE_LESSON_STAGE)

static const TaMatch *
get_start (TaBoardStage *self)
{
  return ta_lesson_stage_get_step (self)->exhibit.match;
}

static gboolean
has_task (TaBoardStage *self, TaTask task)
{
  return ta_lesson_stage_get_step (self)->task == task;
}

static void
put_back (TaBoardStage *self)
{
  g_clear_handle_id (&self->take_back_source, g_source_remove);
  gtk_widget_set_visible (self->return_button, FALSE);
  ta_session_set_match (self->session, ta_match_copy (get_start (self)));
}

static void
on_return (TaBoardStage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  put_back (self);
}

static char *
name_guess (TaBoardStage *self)
{
  return ta_explanation_name_move (ta_lesson_stage_get_solution (self)->decision, self->guess);
}

static void
take_back (gpointer data)
{
  TaBoardStage *self = data;
  g_autofree char *given = name_guess (self);
  g_autofree char *remark = ta_solution_tell_hit (ta_lesson_stage_get_solution (self), self->guess);

  self->take_back_source = 0;
  put_back (self);
  if (!self->guessed_right)
    return;
  ta_lesson_stage_answer (self, TRUE, given, remark);
  /* Or a right answer that is not the agent's own would look like a slip of the hand. */
  ta_board_mark (self->board, &self->guess);
}

/* A second try need not wait for the first to be taken back. */
static gboolean
on_input (TaBoardStage *self)
{
  if (self->take_back_source != 0 && !self->guessed_right)
    put_back (self);
  return GDK_EVENT_PROPAGATE;
}

/* Strikes out the move's button, or on a board that has none, adds the move to a list. */
static void
rule_out (TaBoardStage *self, const char *name)
{
  g_autofree char *list = NULL;

  for (GtkWidget *button = self->directions != NULL ? gtk_widget_get_first_child (self->directions)
                                                    : NULL;
       button != NULL; button = gtk_widget_get_next_sibling (button))
    if (g_str_equal (gtk_button_get_label (GTK_BUTTON (button)), name))
      gtk_widget_add_css_class (button, "ruled-out");
  if (self->note == NULL || g_ptr_array_find_with_equal_func (self->tried, name, g_str_equal, NULL))
    return;
  g_ptr_array_add (self->tried, g_strdup (name));
  list = g_strjoinv (", ", (char **) self->tried->pdata);
  /* Translators: %s is a list of moves */
  ta_label_take (self->note, g_strdup_printf (_ ("Already tried: %s"), list));
}

/* In milliseconds. A guess that could turn a face-down card is taken back before it is drawn, or
 * the question would no longer be the same. */
static guint
find_pause (TaBoardStage *self)
{
  if (ta_match_get_game (get_start (self))->deal_hidden != NULL)
    return 0;
  return TAKE_BACK_MILLISECONDS / (self->guessed_right ? 3 : 1);
}

/* A right guess is praised only after it has been taken back from the board, because praising it
 * uncovers the agent's thinking. */
static void
judge_guess (TaBoardStage *self)
{
  const TaSolution *solution = ta_lesson_stage_get_solution (self);
  TaMove move = ta_match_now (ta_session_get_match (self->session))->play.move;
  const TaScale *scale = &solution->decision->question.agent->scale;
  gboolean asked = has_task (self, TA_TASK_MOVE);
  g_autofree char *miss = ta_solution_tell_miss (solution, move);
  g_autofree char *given = ta_explanation_name_move (solution->decision, move);

  self->guess = move;
  self->guessed_right = asked && ta_solution_accepts_move (solution, move);
  self->take_back_source = g_timeout_add_once (find_pause (self), take_back, self);
  if (asked && !self->guessed_right) {
    /* Chances and results say by themselves why a try failed. */
    if (!ta_scale_is_chance (scale) && !ta_scale_knows_results (scale) &&
        move != ta_lesson_stage_get_step (self)->first_try)
      self->refused = move;
    rule_out (self, given);
    ta_lesson_stage_answer (self, FALSE, given, miss);
  }
}

/* Until the question is answered, a move is only a guess. After that the board is theirs. */
static void
on_moved (TaBoardStage *self)
{
  if (self->revealed && (self->overturned || !has_task (self, TA_TASK_TUNE))) {
    gtk_widget_set_visible (self->return_button, TRUE);
    ta_board_mark (self->board, NULL);
  } else if (self->take_back_source == 0) {
    judge_guess (self);
  }
}

static void
on_explained (TaBoardStage *self)
{
  const TaLessonStep *step = ta_lesson_stage_get_step (self);
  const TaExplanation *decision = ta_session_get_explanation (self->session);
  g_autofree char *move = NULL;
  g_autofree char *remark = NULL;
  g_autofree char *given = NULL;

  if (step->task != TA_TASK_TUNE || self->overturned || ta_session_is_thinking (self->session) ||
      ta_match_get_cursor (ta_session_get_match (self->session)) !=
          ta_match_get_cursor (get_start (self)) ||
      ta_settings_get (decision->question.settings, step->setting->name) ==
          ta_settings_get (step->exhibit.player->settings, step->setting->name))
    return;
  self->overturned = ta_solution_is_overturned (ta_lesson_stage_get_solution (self), decision);
  move = ta_explanation_name_move (decision, decision->move);
  remark = g_strdup_printf (_ ("It still chooses %s."), move);
  /* Moving the slider is exploring, so only the value that works is an attempt. */
  if (self->overturned)
    given = ta_setting_describe (
        step->setting, ta_settings_get (decision->question.settings, step->setting->name));
  ta_lesson_stage_answer (self, self->overturned, given,
                          self->overturned ? _ ("It changed its mind.") : remark);
}

/* A second try ends by showing why the accepted move is not the best, if that is plain. Otherwise
 * it shows what was wrong with the last move that was refused, or else with the first. After that
 * the rival is theirs to pick. */
static void
pick_first_rival (TaBoardStage *self)
{
  const TaLessonStep *step = ta_lesson_stage_get_step (self);
  const TaSolution *solution = ta_lesson_stage_get_solution (self);
  gboolean is_second_best;

  if (!step->is_second_try || !self->revealed || self->compared)
    return;
  is_second_best = self->guessed_right && self->guess != solution->decision->move;
  self->compared = TRUE;
  /* The one that is picked first stays in the list of moves. */
  if (is_second_best && ta_solution_shows_catch (solution, self->guess)) {
    ta_view_model_pick_rival (self->view_model, step->first_try);
    ta_view_model_pick_rival (self->view_model, self->guess);
  } else {
    ta_view_model_pick_rival (self->view_model, is_second_best ? self->guess : step->first_try);
    ta_view_model_pick_rival (self->view_model, self->refused);
  }
}

static void
on_direction_clicked (TaBoardStage *self, GtkWidget *button)
{
  on_input (self);
  if (self->take_back_source == 0)
    ta_session_play (self->session,
                     GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (button), "ta-move")));
}

/* A mouse has nothing to click on a board that is played by swiping. */
static GtkWidget *
new_direction_buttons (TaBoardStage *self)
{
  const TaGame *game = ta_match_get_game (get_start (self));
  const TaPosition *position = &ta_match_now (get_start (self))->position;
  const TaLessonStep *step = ta_lesson_stage_get_step (self);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);
  TaBranch moves[TA_MAX_BRANCHES];
  guint count = game->moves (position, moves);

  for (guint i = 0; i < count; i++) {
    g_autofree char *name = game->name_move (position, moves[i].move);
    GtkWidget *button =
        g_object_new (GTK_TYPE_BUTTON, "label", name, "focus-on-click", FALSE, NULL);

    g_object_set_data (G_OBJECT (button), "ta-move", GUINT_TO_POINTER (moves[i].move));
    ta_widget_set_class (button, "ruled-out",
                         step->is_second_try && moves[i].move == step->first_try);
    ta_connect (button, "clicked", on_direction_clicked, self);
    gtk_box_append (GTK_BOX (box), button);
  }
  gtk_widget_add_css_class (box, "directions");
  ta_widget_keep_left_to_right (box);
  self->directions = box;
  return box;
}

/* Whether a move takes two clicks, of which the first picks up a figure. */
static gboolean
has_figures (TaBoardStage *self)
{
  const TaGameInput *input = ta_view_model_get_view (self->view_model)->input;
  const TaPosition *position = &ta_match_now (get_start (self))->position;
  TaMove move;

  for (int cell = 0; cell < input->count_cells (position); cell++)
    if (input->touch (position, TA_NO_CELL, FALSE, cell, &move, NULL) == TA_TOUCH_HOLD)
      return TRUE;
  return FALSE;
}

/* It says how to move, until there are wrong moves to list. */
static GtkWidget *
new_note (TaBoardStage *self)
{
  ta_own (self, tried, g_ptr_array_new_null_terminated (0, g_free, TRUE), g_ptr_array_unref);
  self->note =
      g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, "label",
                    has_figures (self) ? _ ("Click who should move, and then where he should go.")
                                       : _ ("Click your choice on the board."),
                    NULL);
  return GTK_WIDGET (self->note);
}

static GtkWidget *
new_slider (TaBoardStage *self)
{
  static const TaSettingGroup always = { 0 };
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  self->setting_row = ta_setting_row_new (G_OBJECT (self->player), &always,
                                          ta_lesson_stage_get_step (self)->setting);
  ta_setting_row_fit_to_task (TA_SETTING_ROW (self->setting_row),
                              ta_lesson_stage_get_solution (self)->tuned);
  gtk_list_box_append (GTK_LIST_BOX (list), self->setting_row);
  return list;
}

static GtkWidget *
ta_board_stage_new_control (TaLessonStage *stage)
{
  TaBoardStage *self = TA_BOARD_STAGE (stage);

  if (has_task (self, TA_TASK_MOVE) &&
      ta_view_model_get_view (self->view_model)->input->move_towards != NULL)
    return new_direction_buttons (self);
  if (ta_lesson_stage_get_step (self)->is_second_try)
    return new_note (self);
  return has_task (self, TA_TASK_TUNE) ? new_slider (self) : NULL;
}

static void
ta_board_stage_give_answer (TaLessonStage *stage)
{
  TaBoardStage *self = TA_BOARD_STAGE (stage);
  const TaLessonStep *step = ta_lesson_stage_get_step (self);
  g_autoptr (TaSettings) settings = ta_settings_ref (step->exhibit.player->settings);

  if (step->task != TA_TASK_TUNE)
    return;
  self->overturned = TRUE;
  put_back (self);
  ta_settings_set (&settings, step->setting->name, ta_lesson_stage_get_solution (self)->tuned);
  ta_player_set_settings (self->player, settings);
}

/* The lesson's agent, unless it plays only the other side. */
static TaPlayer *
find_player_for_seat (TaBoardStage *self, int seat)
{
  TaGameContext *context = ta_view_model_get_context (self->view_model);
  TaPlayer *player = self->player;

  for (guint i = 0; !ta_agent_can_sit (player->agent, ta_game_context_get_game (context), seat);
       i++)
    player = g_ptr_array_index (ta_game_context_get_agents (context), i);
  return player;
}

static gboolean
ta_board_stage_prepare (TaLessonStage *stage)
{
  TaBoardStage *self = TA_BOARD_STAGE (stage);

  if (self->panel == NULL) {
    self->panel = g_object_ref_sink (g_object_new (TA_TYPE_PANEL, NULL));
    return TRUE;
  }
  ta_panel_set_view_model (self->panel, self->view_model);
  return FALSE;
}

static GtkWidget *
ta_board_stage_reveal (TaLessonStage *stage)
{
  TaBoardStage *self = TA_BOARD_STAGE (stage);
  const char *page = ta_lesson_stage_get_step (self)->panel;
  GtkWidget *panel = GTK_WIDGET (self->panel);

  self->revealed = TRUE;
  put_back (self);
  /* With a person in either seat this would be a duel, and the agent would play on. */
  if (ta_match_count_players (get_start (self)) == 2)
    for (int seat = 0; seat < TA_MAX_PLAYERS; seat++)
      ta_session_set_player (self->session, seat, find_player_for_seat (self, seat));
  ta_session_set_watched (self->session, TRUE);
  ta_panel_open_for_position (self->panel, page != NULL ? page : "why");
  /* The panel can take the board's place, and the agent must then go on thinking. */
  g_signal_handlers_disconnect_by_data (self, self->view_model);
  ta_view_model_sleep_without (self->view_model, panel);
  if (has_task (self, TA_TASK_TUNE) || ta_lesson_stage_get_step (self)->is_second_try)
    ta_panel_hide_what_ifs (self->panel);
  return panel;
}

gboolean
ta_board_stage_get_found_move (TaBoardStage *self, TaMove *move)
{
  *move = self->guess;
  return self->guessed_right;
}

static gboolean
ta_board_stage_grab_focus (GtkWidget *widget)
{
  TaBoardStage *self = TA_BOARD_STAGE (widget);

  if (self->setting_row != NULL)
    return ta_setting_row_focus_control (TA_SETTING_ROW (self->setting_row));
  return gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

TaLessonStage *
ta_board_stage_new (TaLesson *lesson, guint index, TaSolution *solution)
{
  TaBoardStage *self = ta_lesson_stage_new (TA_TYPE_BOARD_STAGE, lesson, index, solution);
  const TaExhibit *exhibit = &ta_lesson_step (lesson, index)->exhibit;
  g_autoptr (TaGameContext) context = ta_game_context_new_for_replay (
      ta_match_copy (exhibit->match), (TaPlayer *[TA_MAX_PLAYERS]){ 0 });
  g_autoptr (TaViewModel) view_model = ta_view_model_new_for_context (
      context, ta_game_view_for (ta_game_context_get_game (context)));

  self->view_model = ta_view_model_keep (view_model, self);
  self->session = ta_game_context_get_session (context);
  self->player = ta_player_copy (exhibit->player);
  self->refused = ta_lesson_step (lesson, index)->first_try;
  ta_view_model_show_seen (view_model);
  if (ta_lesson_step (lesson, index)->is_agreed)
    ta_view_model_stand_in_for_judge (view_model);
  ta_session_set_advisor (self->session, self->player);
  put_back (self);
  ta_board_set_view_model (self->board, view_model);
  ta_view_model_sleep_without (view_model, GTK_WIDGET (self));
  ta_connect (self->session, "moved", on_moved, self);
  ta_connect (self->session, "explained", on_explained, self);
  ta_connect (self->session, "explained", pick_first_rival, self);
  return TA_LESSON_STAGE (self);
}

static void
ta_board_stage_dispose (GObject *object)
{
  TaBoardStage *self = TA_BOARD_STAGE (object);

  g_clear_handle_id (&self->take_back_source, g_source_remove);
  g_clear_object (&self->player);
  /* Freeing it takes milliseconds, and this turn has the next step to build. */
  if (self->panel != NULL)
    g_idle_add_once (g_object_unref, g_steal_pointer (&self->panel));
  G_OBJECT_CLASS (ta_board_stage_parent_class)->dispose (object);
}

static void
ta_board_stage_class_init (TaBoardStageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  TaLessonStageClass *stage_class = TA_LESSON_STAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ta_board_stage_dispose;
  widget_class->focus = ta_page_focus;
  widget_class->grab_focus = ta_board_stage_grab_focus;
  stage_class->new_control = ta_board_stage_new_control;
  stage_class->give_answer = ta_board_stage_give_answer;
  stage_class->prepare = ta_board_stage_prepare;
  stage_class->reveal = ta_board_stage_reveal;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("lessons/board-stage.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaBoardStage, board);
  gtk_widget_class_bind_template_child (widget_class, TaBoardStage, return_button);
  gtk_widget_class_bind_template_callback (widget_class, on_input);
  gtk_widget_class_bind_template_callback (widget_class, ta_board_take_key);
  gtk_widget_class_bind_template_callback (widget_class, on_return);
}
