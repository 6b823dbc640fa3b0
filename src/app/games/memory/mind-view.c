#include "app/games/memory/mind-view.h"

#include <glib/gi18n.h>

#include "app/drawing/text-scale.h"
#include "app/games/memory/mirror.h"
#include "app/widgets/announce.h"
#include "games/memory/notation.h"
#include "games/memory/thought.h"
#include "games/memory/words.h"
#include "util/format.h"

#define RULES_SHOWN 4
#define ROW_HEIGHT 44
#define LEAST_HEIGHT 210
#define LEAST_HEIGHT_IN_LESSON 156

struct _TaMindView {
  AdwBin parent_instance;
  TaViewModel *view_model;
  TaWorkspace *workspace;
  TaMemoryMirror mirror;
  GtkWidget *content;
  GtkLabel *first_flip;
  GtkLabel *title;
  GtkToggleButton *cards_only;
  GtkToggleButton *faces;
  GtkDrawingArea *picture;
  GtkLabel *loss;
  GtkWidget *rules; /* Boxes of a rule and a chance. */
};

TA_DEFINE_TEMPLATE_TYPE (TaMindView, ta_mind_view, ADW_TYPE_BIN)

typedef struct {
  TaMemoryRule rule;
  const char *text;
} Rule;

static const Rule rote_rules[RULES_SHOWN] = {
  { TA_MEMORY_TAKE_PAIR, N_ ("First card: if I know a pair, take it.") },
  { TA_MEMORY_EXPLORE, N_ ("Otherwise turn a card that is new to me.") },
  { TA_MEMORY_TAKE_MATE, N_ ("Second card: if I know its mate, take it.") },
  { TA_MEMORY_GUESS, N_ ("Otherwise guess another new card.") },
};

static const Rule solver_rules[RULES_SHOWN] = {
  { TA_MEMORY_TAKE_PAIR, N_ ("Take a pair that I know.") },
  { TA_MEMORY_GUESS, N_ ("Turn a new card, and guess if I do not know its mate.") },
  { TA_MEMORY_SHOW_NOTHING,
    N_ ("Turn a new card, but miss on purpose if I do not know its mate.") },
  { TA_MEMORY_PASS, N_ ("Show nothing new: turn two cards that I know.") },
};

static const Rule solver_second_rules[RULES_SHOWN] = {
  { TA_MEMORY_TAKE_MATE, N_ ("Take its mate, if I know it.") },
  { TA_MEMORY_GUESS, N_ ("Guess a new card.") },
  { TA_MEMORY_SHOW_NOTHING, N_ ("Miss on purpose, with a known card.") },
  { TA_MEMORY_PASS, N_ ("Show nothing new: turn two cards that I know.") },
};

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  TaRect rect = ta_zoom_chart (cr, width, height);
  TaPalette palette = ta_palette_get ();

  if (TA_MIND_VIEW (data)->mirror.board.pairs > 0)
    ta_memory_draw_mirror (cr, (TaRect){ 0, 2, rect.width, rect.height - 2 },
                           &TA_MIND_VIEW (data)->mirror, &palette);
}

/* The mate that the agent guessed at in its last move, if it had forgotten that card. */
static int
find_forgotten_mate (TaMindView *self)
{
  const TaExplanation *latest = ta_view_model_get_live_explanation (self->view_model);
  const TaMemoryBoard *board = latest != NULL ? ta_memory_board (&latest->question.position) : NULL;
  int mate = board != NULL && board->up != TA_MEMORY_NO_CARD
                 ? ta_memory_find_mate (board->faces, (int) board->up)
                 : TA_MEMORY_NO_CARD;

  return mate != TA_MEMORY_NO_CARD && self->mirror.losses.cards[mate].cause != TA_LOSS_NONE &&
                 ta_memory_thought (latest)->rule == TA_MEMORY_GUESS
             ? mate
             : TA_MEMORY_NO_CARD;
}

/* Being crowded out would otherwise sound odd of a memory that is half empty by now. */
static const char *
tell_fading_since (const TaLosses *losses, int card)
{
  for (int other = 0; other < TA_MEMORY_MAX_CARDS; other++)
    if (losses->cards[card].cause == TA_LOSS_CROWDED_OUT &&
        losses->cards[other].cause == TA_LOSS_FADED &&
        losses->cards[other].turn > losses->cards[card].turn)
      return _ ("Other cards have faded since.");
  return NULL;
}

static char *
tell_loss (TaMindView *self, int mate)
{
  int card = self->mirror.marked_loss;
  g_autofree char *loss = NULL;

  if (card == TA_MEMORY_NO_CARD)
    return g_strdup (_ ("It sees every card that is turned, and tries to remember it."));
  loss = ta_memory_describe_loss (&self->mirror, card);
  if (card != mate)
    return g_steal_pointer (&loss);
  return g_strjoin (
      " ", loss,
      ta_memory_card_of (ta_view_model_get_live_explanation (self->view_model)->move) == mate
          ? _ ("That was the mate that it needed, and its blind guess hits that card by pure luck.")
          : _ ("That was the mate that it needed, so it can only guess."),
      tell_fading_since (&self->mirror.losses, card), NULL);
}

static void
show_losses (TaMindView *self, TaPlayer *thinker)
{
  gboolean forgets = ta_settings_has (thinker->settings, "forget");
  g_autofree char *all = NULL;
  int mate;

  gtk_widget_set_visible (GTK_WIDGET (self->loss), forgets);
  if (forgets)
    self->mirror.losses =
        ta_memory_find_losses (ta_view_model_get_match (self->view_model), thinker->agent,
                               self->mirror.seat, thinker->settings);
  /* Which card was the mate is told only with the faces shown, since it gives a pair away. */
  mate = self->mirror.shows_faces ? find_forgotten_mate (self) : TA_MEMORY_NO_CARD;
  self->mirror.marked_loss =
      mate != TA_MEMORY_NO_CARD ? mate : ta_memory_find_latest_loss (&self->mirror.losses);
  all = ta_memory_describe_losses (&self->mirror);
  ta_widget_set_description (self->picture, all);
  ta_label_take (self->loss, tell_loss (self, mate));
}

static void
show_mirror (TaMindView *self)
{
  TaSession *session = ta_view_model_get_session (self->view_model);
  const TaMatch *match = ta_view_model_get_match (self->view_model);
  TaPlayer *thinker = ta_session_get_thinker (session);
  int seat = ta_session_get_thinker_seat (session);
  GBytes *knowledge = ta_match_get_knowledge (match, thinker->agent, seat);
  const TaMemoryBoard *board = ta_memory_board (&ta_match_now (match)->position);
  int rows = (ta_memory_count_cards (board) - 1) / ta_memory_count_columns (board) + 1;
  int least =
      ta_view_model_get_shows_seen (self->view_model) ? LEAST_HEIGHT_IN_LESSON : LEAST_HEIGHT;
  g_autofree char *spoken = NULL;
  guint known = 0;

  self->mirror = (TaMemoryMirror){
    .board = *board,
    .recollection = ta_memory_recollect (board, knowledge, thinker->settings),
    .seat = seat,
    .shows_faces = gtk_toggle_button_get_active (self->faces),
  };
  if (knowledge != NULL)
    self->mirror.sightings = *ta_memory_sightings (knowledge);
  for (int card = 0; card < TA_MEMORY_MAX_CARDS; card++)
    known += self->mirror.recollection.faces[card] != 0;
  show_losses (self, thinker);
  if (self->mirror.shows_faces && (known > 0 || self->mirror.marked_loss != TA_MEMORY_NO_CARD))
    ta_session_note_help (session);

  ta_label_take (self->title, known == 0
                                  ? g_strdup (_ ("It knows no cards"))
                                  : g_strdup_printf (ngettext ("It now knows %u card",
                                                               "It now knows %u cards", known),
                                                     known));
  spoken = ta_memory_describe_mirror (&self->mirror);
  ta_widget_set_spoken (self->picture, spoken);
  gtk_drawing_area_set_content_height (self->picture,
                                       (int) (MAX (rows * ROW_HEIGHT, least) * ta_text_scale ()));
  /* A lesson's own table shows what is forgotten, and its slider leaves no room for a second. */
  gtk_widget_set_visible (GTK_WIDGET (self->picture),
                          !ta_view_model_get_shows_seen (self->view_model) ||
                              !gtk_widget_get_visible (GTK_WIDGET (self->loss)));
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->title)),
                          gtk_widget_get_visible (GTK_WIDGET (self->picture)));
  gtk_widget_queue_draw (GTK_WIDGET (self->picture));
}

/* Deciding changes nothing, so the flip before this one is simply asked about again. NULL unless
 * the explanation is of a second card. */
static TaExplanation *
explain_first_flip (TaMindView *self, const TaExplanation *second)
{
  const TaMatch *match = ta_view_model_get_match (self->view_model);
  g_auto (TaQuestion) question = { 0 };
  g_autoptr (TaExplanation) first = NULL;
  guint subject;

  if (!ta_session_get_subject (ta_view_model_get_session (self->view_model), &subject) ||
      subject == 0 || ta_memory_board (&second->question.position)->up == TA_MEMORY_NO_CARD)
    return NULL;
  question =
      ta_match_ask_at (match, subject - 1, second->question.agent, second->question.settings);
  first = ta_decide (&question, &(TaThinking){ .workspace = self->workspace }, NULL);
  /* A person may have turned the same card for another reason. */
  if (ta_match_get_step (match, subject)->play.agent == NULL &&
      ta_view_model_get_shows_seen (self->view_model))
    return NULL;
  return first->move == ta_match_get_step (match, subject)->play.move ? g_steal_pointer (&first)
                                                                      : NULL;
}

/* NULL unless the solver weighed this rule. */
static const double *
find_chance (const TaMemoryThought *thought, TaMemoryRule rule)
{
  for (guint i = 0; thought != NULL && i < thought->n_plans; i++)
    if (thought->plans[i].rule == rule)
      return &thought->plans[i].chance;
  return NULL;
}

static char *
tell_chance (const double *chance)
{
  g_autofree char *percent = chance != NULL ? ta_format_percent (*chance) : NULL;

  /* Translators: the chance of winning, such as "wins 62%" */
  return percent != NULL ? g_strdup_printf (_ ("wins %s"), percent) : g_strdup ("");
}

/* The known first card that the sentence speaks of, if a guess is the better way to go on from it.
 * Its chance is then not that of a pass. */
static const TaCandidate *
find_known_rival (TaMindView *self, const TaExplanation *latest, double passing)
{
  const TaCandidate *rival = ta_view_model_get_rival (self->view_model);

  return rival != NULL && latest == ta_view_model_get_explanation (self->view_model) &&
                 ta_memory_thought (latest)->recollection.faces[ta_memory_card_of (rival->move)] !=
                     0 &&
                 ta_value_leads (rival->value, passing)
             ? rival
             : NULL;
}

/* For an agent that follows rules, each card of the turn lights one rule. The solver shows only its
 * latest decision, so that the chance that is lit is the one in its sentence. */
static void
show_rules (TaMindView *self, const TaExplanation *first, const TaExplanation *latest)
{
  const TaAgent *agent =
      ta_session_get_thinker (ta_view_model_get_session (self->view_model))->agent;
  const TaMemoryThought *thought = latest != NULL ? ta_memory_thought (latest) : NULL;
  gboolean solves = agent->scale.unit == TA_UNIT_WINNING;
  gboolean is_second =
      latest != NULL && ta_memory_board (&latest->question.position)->up != TA_MEMORY_NO_CARD;
  const Rule *rules = !solves ? rote_rules : is_second ? solver_second_rules : solver_rules;
  GtkWidget *row = gtk_widget_get_first_child (self->rules);

  /* The solver's rules hold the chances that its sentence compares, so they come right after it. */
  gtk_box_reorder_child_after (GTK_BOX (self->content), self->rules,
                               solves ? NULL : GTK_WIDGET (self->picture));
  for (int i = 0; i < RULES_SHOWN; i++, row = gtk_widget_get_next_sibling (row)) {
    TaMemoryRule rule = rules[i].rule;
    gboolean lit = thought != NULL && (solves ? thought->plans[0].rule : thought->rule) == rule;
    const double *chance = find_chance (thought, rule);
    const TaCandidate *known = rule == TA_MEMORY_PASS && chance != NULL && !is_second && !lit
                                   ? find_known_rival (self, latest, *chance)
                                   : NULL;

    lit |= !solves && first != NULL && ta_memory_thought (first)->rule == rule;
    ta_label_take (
        GTK_LABEL (gtk_widget_get_first_child (row)),
        g_strdup_printf ("%s %s", lit ? "▶" : "•",
                         known != NULL ? _ ("Turn a card that I know, and guess where its mate is.")
                                       : _ (rules[i].text)));
    ta_label_take (GTK_LABEL (gtk_widget_get_last_child (row)),
                   tell_chance (known != NULL ? &known->value : chance));
    ta_widget_set_class (row, "lit", lit);
    /* The solver lists only the options that it has now. */
    gtk_widget_set_visible (row, !solves || chance != NULL);
  }
}

static char *
tell_first_flip (const TaExplanation *first)
{
  g_autofree char *rule = NULL;

  /* The two halves of a pass would say the same thing twice. */
  if (first == NULL || ta_memory_thought (first)->rule == TA_MEMORY_PASS)
    return g_strdup ("");
  rule = ta_memory_tell_rule (first);
  return g_strdup_printf (_ ("Before that: %s"), rule);
}

static void
refresh (GtkWidget *widget)
{
  TaMindView *self = TA_MIND_VIEW (widget);
  const TaExplanation *latest = ta_view_model_get_live_explanation (self->view_model);
  const TaPlayer *thinker = ta_session_get_thinker (ta_view_model_get_session (self->view_model));
  g_autoptr (TaExplanation) first = NULL;
  TaPlayer *thinkers[TA_MAX_PLAYERS] = { NULL };
  gboolean shown = !ta_match_is_over (ta_view_model_get_match (self->view_model)) &&
                   ta_view_model_list_thinkers (self->view_model, thinkers) > 0;

  /* A script is told every card that has been seen, and has no memory to look into. */
  shown = shown && thinker != NULL && thinker->agent->source == NULL &&
          (latest == NULL || latest->question.agent->source == NULL);
  gtk_widget_set_visible (self->content, shown);
  if (!shown)
    return;
  first = latest != NULL ? explain_first_flip (self, latest) : NULL;
  show_mirror (self);
  if (latest == NULL && ta_session_is_thinking (ta_view_model_get_session (self->view_model)))
    return;
  ta_label_take (self->first_flip, tell_first_flip (first));
  show_rules (self, first, latest);
}

static void
on_faces_toggled (TaMindView *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    refresh (GTK_WIDGET (self));
}

GtkWidget *
ta_mind_view_new (TaViewModel *view_model)
{
  TaMindView *self = g_object_new (TA_TYPE_MIND_VIEW, NULL);
  GSettings *settings = ta_game_context_get_settings (ta_view_model_get_context (view_model));

  ta_own (self, workspace, ta_workspace_new (), ta_workspace_free);
  self->view_model = ta_view_model_follow (view_model, self, refresh);
  gtk_drawing_area_set_draw_func (self->picture, draw_picture, self, NULL);
  if (ta_view_model_get_shows_seen (view_model))
    g_settings_set_boolean (settings, "show-faces", TRUE);
  g_settings_bind (settings, "show-faces", self->faces, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "show-faces", self->cards_only, "active",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_INVERT_BOOLEAN);
  return GTK_WIDGET (self);
}

static void
ta_mind_view_class_init (TaMindViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("games/memory/mind-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaMindView, content);
  gtk_widget_class_bind_template_child (widget_class, TaMindView, first_flip);
  gtk_widget_class_bind_template_child (widget_class, TaMindView, title);
  gtk_widget_class_bind_template_child (widget_class, TaMindView, cards_only);
  gtk_widget_class_bind_template_child (widget_class, TaMindView, faces);
  gtk_widget_class_bind_template_child (widget_class, TaMindView, picture);
  gtk_widget_class_bind_template_child (widget_class, TaMindView, loss);
  gtk_widget_class_bind_template_child (widget_class, TaMindView, rules);
  gtk_widget_class_bind_template_callback (widget_class, on_faces_toggled);
}
