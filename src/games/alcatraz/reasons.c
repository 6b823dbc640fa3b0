#include "games/alcatraz/reasons.h"

#include <glib/gi18n.h>

#include "games/alcatraz/fate.h"
#include "games/alcatraz/rooms.h"

/* A capture or an escape that comes more moves than this later is no longer close. */
#define CLOSE_MOVES 2

/* What an agent sees behind a move. */
typedef struct {
  const TaCandidate *candidate;
  TaPrison now;
  TaPrison after;
  TaPrison end; /* Of the line. */
  gboolean sees_fate;
  gboolean beats_all; /* There are other moves, and each is worse. */
  TaFate fate;
  char *move;
  char *reply; /* NULL if the line has none. */
} Outlook;

static void
clear_outlook (Outlook *self)
{
  g_free (self->move);
  g_free (self->reply);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Outlook, clear_outlook)

static Outlook
look_at (const TaExplanation *explanation, const TaCandidate *candidate)
{
  const TaLineStep *line = candidate->line;
  Outlook self = {
    .candidate = candidate,
    .now = *ta_prison (&explanation->question.position),
    .after = *ta_prison (&line[0].position),
    .end = *ta_prison (&line[candidate->n_steps - 1].position),
    .move = ta_explanation_name_move (explanation, candidate->move),
  };

  self.beats_all = explanation->n_candidates > 1 &&
                   ta_value_leads (candidate->value, explanation->candidates[1].value);
  if (candidate->n_steps > 1)
    self.reply = explanation->question.game->name_move (&line[0].position, line[1].move);
  self.sees_fate = explanation->depth == 0 || ta_prison_ending (self.end) != TA_ENDING_NONE;
  self.fate = explanation->depth == 0 ? ta_fate_from_value ((int) candidate->value, self.now.turn)
                                      : (TaFate){ ta_prison_ending (self.end) == TA_ENDING_CAUGHT,
                                                  self.end.clock - self.now.clock };
  self.fate = ta_fate_within_clock (self.fate, self.now);
  return self;
}

static gboolean
outlasts_clock (const Outlook *self)
{
  return self->fate.caught && self->now.clock + self->fate.moves >= TA_PRISON_CLOCK;
}

/* The rooms that he can go to, in the columns before this one. */
static guint
find_exits (TaPrison prison, int before_column)
{
  guint rooms = 0;

  for (int room = 0; room < TA_ROOMS; room++)
    if (ta_rooms_are_joined (prison.prisoner, room) && !ta_prison_has_guard (prison, room) &&
        ta_room_column (room) < before_column)
      rooms |= 1U << room;
  return rooms;
}

/* Whether he would be out in just as many moves if the clock had only begun. */
static gboolean
breaks_out (const Outlook *self)
{
  TaPrison early = self->now;
  TaFate fate;

  early.clock = 0;
  fate = ta_prison_fate_after (early, self->candidate->move);
  return !fate.caught && fate.moves == self->fate.moves && fate.moves < TA_PRISON_CLOCK;
}

static gboolean
escapes_by_clock (const Outlook *self)
{
  return !self->fate.caught && self->fate.moves > 1 &&
         self->now.clock + self->fate.moves == TA_PRISON_CLOCK && !breaks_out (self);
}

/* The prisoner's way through the rest of the line, such as "10→3→2". */
static char *
name_route (const Outlook *self)
{
  GString *route = g_string_new (NULL);

  g_string_printf (route, "%d", self->after.prisoner);
  for (guint i = 1; i < self->candidate->n_steps; i++)
    if (self->candidate->line[i].player == TA_PRISONER)
      g_string_append_printf (route, "→%d", ta_move_to (self->candidate->line[i].move));
  return g_string_free (route, FALSE);
}

/* What a guard's move leaves the prisoner, as the start of a sentence. */
static char *
tell_cordon (const Outlook *self)
{
  int room = self->after.prisoner;
  guint forward = find_exits (self->after, ta_room_column (room));
  g_autofree char *exits =
      ta_rooms_name_any (forward != 0 ? forward : find_exits (self->after, TA_ROOMS));

  /* Translators: these three go on as in "…, and catches him within 3 moves." */
  if (ta_prison_count_free_rooms (self->after) == 1)
    return g_strdup_printf (_ ("%s forces the prisoner from room %d into room %s"), self->move,
                            room, exits);
  return g_strdup_printf (
      forward != 0
          ? _ ("%s gives the prisoner the option of nearing the gate, from room %d to %s")
          : _ ("%s keeps the prisoner in room %d from getting nearer the gate (he can only "
               "go to room %s)"),
      self->move, room, exits);
}

/* A way towards the gate sounds like a fault of the move, so the capture is told first. */
static char *
tell_capture (const Outlook *self)
{
  int moves = self->fate.moves;
  g_autofree char *exits = ta_rooms_name_any (find_exits (self->after, TA_ROOMS));

  return g_strdup_printf (
      ngettext ("%s catches him within %d of his moves, whether he goes from room %d to %s.",
                "%s catches him within %d of his moves, whether he goes from room %d to %s.",
                moves),
      self->move, moves, self->after.prisoner, exits);
}

/* For when even the best move lets him out. */
static char *
tell_lost_cause (const Outlook *self)
{
  int room = self->after.prisoner, moves = self->fate.moves;

  if (escapes_by_clock (self) && ta_prison_has_guard (self->after, TA_ROOM_GATE))
    return g_strdup_printf (
        _ ("%s keeps a guard at the gate, so he cannot get out yet. But no move can catch him if "
           "he plays perfectly: from room %d he can dodge the guards until his 30 moves are up."),
        self->move, room);
  if (escapes_by_clock (self))
    return g_strdup_printf (
        _ ("%s holds him back, but no move can catch him if he plays perfectly: from room %d he "
           "can dodge the guards until his 30 moves are up."),
        self->move, room);
  if (self->beats_all)
    return g_strdup_printf (
        ngettext ("%s holds him longest, but from room %d he can still be free in %d move.",
                  "%s holds him longest, but from room %d he can still be free in %d moves.",
                  moves),
        self->move, room, moves);
  return g_strdup_printf (
      ngettext (
          "%s cannot stop him, and no other move can: from room %d he can be free in %d move.",
          "%s cannot stop him, and no other move can: from room %d he can be free in %d moves.",
          moves),
      self->move, room, moves);
}

static char *
tell_guards_choice (const Outlook *self)
{
  int moves = self->fate.moves;
  g_autofree char *route = name_route (self);
  g_autofree char *cordon = NULL;

  if (self->reply == NULL && self->sees_fate)
    return g_strdup_printf (
        self->fate.caught ? _ ("%s catches him now: room %d has no way out.")
                          : _ ("%s leaves no guard between the gate and the prisoner in room %d."),
        self->move, self->after.prisoner);
  cordon = tell_cordon (self);
  if (self->reply == NULL)
    return g_strdup_printf (C_ ("a whole sentence", "%s."), cordon);
  if (!self->sees_fate)
    return g_strdup_printf (_ ("%s, and expects him to go %s."), cordon, route);
  if (!self->fate.caught)
    return tell_lost_cause (self);
  if (outlasts_clock (self))
    return g_strdup_printf (
        _ ("%s, and would catch him in the end, but these guards take no notice of his 30 moves."),
        cordon);
  if (ta_prison_count_free_rooms (self->after) > 1)
    return tell_capture (self);
  return g_strdup_printf (ngettext ("%s, and catches him within %d of his moves.",
                                    "%s, and catches him within %d of his moves.", moves),
                          cordon, moves);
}

static char *
tell_escape_now (const Outlook *self)
{
  g_autofree char *guards = ta_rooms_name_all (self->after.guards);
  TaEnding ending = ta_prison_ending (self->after);

  return g_strdup_printf (
      ending == TA_ENDING_CLOCK
          ? _ ("%s is his 30th move, so the guards in rooms %s must let him go.")
      : ending == TA_ENDING_GUARDS_STUCK ? _ ("%s leaves the guards in rooms %s with no move.")
                                         : _ ("%s gets him past the guards in rooms %s."),
      self->move, guards);
}

/* For when the line goes on to his next move. */
static char *
tell_prisoners_plan (const Outlook *self)
{
  int moves = self->fate.moves;
  g_autofree char *route = name_route (self);
  g_autofree char *exits =
      ta_rooms_name_any (find_exits (*ta_prison (&self->candidate->line[1].position), TA_ROOMS));

  if (!self->sees_fate)
    return g_strdup_printf (_ ("%s expects the guards to answer %s, and plans to go on %s."),
                            self->move, self->reply, route);
  if (escapes_by_clock (self))
    return g_strdup_printf (
        _ ("%s lets him dodge the guards until his 30 moves are up: after their "
           "best answer, %s, he goes on to room %d."),
        self->move, self->reply, ta_move_to (self->candidate->line[2].move));
  if (self->fate.caught && !self->beats_all)
    return g_strdup_printf (
        ngettext ("%s ends in his capture within %d move: the guards answer %s and leave him "
                  "room %s.",
                  "%s ends in his capture within %d moves: the guards answer %s and leave him "
                  "room %s.",
                  moves),
        self->move, moves, self->reply, exits);
  if (self->fate.caught)
    return g_strdup_printf (
        ngettext ("%s puts off his capture longest, by %d move: the guards answer %s and leave "
                  "him room %s.",
                  "%s puts off his capture longest, by %d moves: the guards answer %s and leave "
                  "him room %s.",
                  moves),
        self->move, moves, self->reply, exits);
  return g_strdup_printf (
      ngettext ("%s frees him within %d move: after the guards’ best answer, %s, he goes on to "
                "room %d.",
                "%s frees him within %d moves: after the guards’ best answer, %s, he goes on to "
                "room %d.",
                moves),
      self->move, moves, self->reply, ta_move_to (self->candidate->line[2].move));
}

static char *
tell_prisoners_choice (const Outlook *self)
{
  g_autofree char *exits = NULL;

  if (self->candidate->n_steps > 2)
    return tell_prisoners_plan (self);
  if (self->reply != NULL)
    return g_strdup_printf (
        self->fate.caught ? _ ("%s cannot save him: the guards answer %s and catch him.")
                          : _ ("%s frees him: even the guards’ best answer, %s, lets him go."),
        self->move, self->reply);
  if (self->sees_fate)
    return tell_escape_now (self);
  exits = ta_rooms_name_any (find_exits (self->after, TA_ROOMS));
  return g_strdup_printf (_ ("%s leaves him room %s to go to next."), self->move, exits);
}

static char *
tell_choice (const TaExplanation *explanation)
{
  g_auto (Outlook) choice = look_at (explanation, &explanation->candidates[0]);

  return choice.now.turn == TA_GUARDS ? tell_guards_choice (&choice)
                                      : tell_prisoners_choice (&choice);
}

/* For two lines that the search could not follow to the end. */
static char *
tell_standing (const TaExplanation *explanation, const Outlook *best, const Outlook *rival)
{
  guint term = ta_explanation_deciding_term (explanation, rival->candidate);
  int exits = ta_prison_count_free_rooms (rival->end);
  int blockers = ta_prison_count_blockers (rival->end);
  int room = rival->end.prisoner;

  /* The room that he gets to may be the choice itself. */
  if (term == TA_PRISON_DISTANCE && explanation->hides_choice && best->now.turn == TA_PRISONER)
    return NULL;
  if (term == TA_PRISON_DISTANCE)
    return g_strdup_printf (best->now.turn == TA_GUARDS
                                ? _ ("he gets to room %d, nearer the gate than room %d")
                                : _ ("he only gets to room %d, further from the gate than room %d"),
                            room, best->end.prisoner);
  if (term == TA_PRISON_FREEDOM)
    return g_strdup_printf (ngettext ("he ends up in room %d, with %d way out instead of %d",
                                      "he ends up in room %d, with %d ways out instead of %d",
                                      exits),
                            room, exits, ta_prison_count_free_rooms (best->end));
  return g_strdup_printf (
      ngettext ("he ends up in room %d, with %d guard in his way instead of %d",
                "he ends up in room %d, with %d guards in his way instead of %d", blockers),
      room, blockers, ta_prison_count_blockers (best->end));
}

/* Whether he gets out with his second move only because the guards cannot stand still. */
static gboolean
must_open_gap (const Outlook *self)
{
  TaPrison prison = *ta_prison (&self->candidate->line[1].position);
  TaBranch moves[TA_PRISON_MAX_MOVES];
  guint count;

  prison.turn = TA_PRISONER;
  count = ta_prison_list_moves (prison, moves);
  for (guint i = 0; i < count; i++)
    if (ta_prison_ending (ta_prison_after (prison, moves[i].move)) != TA_ENDING_NONE)
      return FALSE;
  return self->fate.moves == 2 && ta_prison_ending (self->end) != TA_ENDING_GUARDS_STUCK;
}

/* Those who are not to his left, if he answers a guard's move by taking the centre. */
static guint
find_passed_guards (const Outlook *self)
{
  return ta_prison_find_passed_guards (*ta_prison (&self->candidate->line[1].position));
}

static char *
tell_stand_off (const Outlook *self)
{
  guint passed = find_passed_guards (self);
  g_autofree char *rooms = ta_rooms_name_all (passed);

  if (passed != 0)
    return g_strdup_printf (ngettext ("he can move to the centre. The guard in room %s is then not "
                                      "to his left, and cannot help drive him back",
                                      "he can move to the centre. The guards in rooms %s are then "
                                      "not to his left, and cannot help drive him back",
                                      __builtin_popcount (passed)),
                            rooms);
  /* The room that he goes to would sound like a gap, and there is none. */
  return g_strdup (
      _ ("it holds him back, but he can then dodge every trap until his 30 moves are up"));
}

static char *
tell_guards_drawback (const Outlook *self)
{
  int moves = self->fate.moves;
  TaEnding ending;
  int room;

  if (self->reply == NULL)
    return g_strdup (self->sees_fate ? _ ("it leaves no guard between him and the gate")
                                     : _ ("he can still move"));
  room = ta_move_to (self->candidate->line[1].move);
  if (!self->sees_fate || outlasts_clock (self))
    return g_strdup_printf (_ ("he can go to room %d, and no capture is in sight"), room);
  if (self->fate.caught)
    return g_strdup_printf (ngettext ("he can go to room %d and hold out for %d move",
                                      "he can go to room %d and hold out for %d moves", moves),
                            room, moves);
  ending = ta_prison_ending (*ta_prison (&self->candidate->line[1].position));
  if (ending == TA_ENDING_SLIPPED_PAST)
    return g_strdup_printf (
        _ ("he can go to room %d and be free, as no guard is then further left than he is"), room);
  if (ending != TA_ENDING_NONE)
    return g_strdup_printf (_ ("he can go to room %d and be free"), room);
  if (escapes_by_clock (self))
    return tell_stand_off (self);
  if (must_open_gap (self))
    return g_strdup_printf (
        _ ("he can go to room %d, and then a guard must move, which opens a gap for him"), room);
  return g_strdup_printf (ngettext ("he can go to room %d and be free within %d move",
                                    "he can go to room %d and be free within %d moves", moves),
                          room, moves);
}

static char *
tell_prisoners_drawback (const Outlook *self)
{
  int moves = self->fate.moves;

  if (self->reply == NULL)
    return g_strdup (_ ("it does not get him out yet"));
  if (!self->sees_fate)
    return g_strdup_printf (_ ("the guards answer %s, and no way out is in sight"), self->reply);
  if (!self->fate.caught)
    return g_strdup_printf (ngettext ("the guards answer %s, and he needs %d move to get out",
                                      "the guards answer %s, and he needs %d moves to get out",
                                      moves),
                            self->reply, moves);
  if (self->candidate->n_steps == 2)
    return g_strdup_printf (_ ("the guards answer %s and catch him there"), self->reply);
  return g_strdup_printf (ngettext ("the guards answer %s and catch him within %d move",
                                    "the guards answer %s and catch him within %d moves", moves),
                          self->reply, moves);
}

static char *
tell_drawback (const TaExplanation *explanation, const TaCandidate *candidate)
{
  g_auto (Outlook) best = look_at (explanation, &explanation->candidates[0]);
  g_auto (Outlook) rival = look_at (explanation, candidate);

  if (!ta_value_leads (best.candidate->value, candidate->value))
    return NULL;
  if (!best.sees_fate && !rival.sees_fate)
    return tell_standing (explanation, &best, &rival);
  return best.now.turn == TA_GUARDS ? tell_guards_drawback (&rival)
                                    : tell_prisoners_drawback (&rival);
}

static gboolean
ends_in_stand_off (const TaExplanation *explanation, const Outlook *rival)
{
  g_auto (Outlook) best = look_at (explanation, &explanation->candidates[0]);

  return best.now.turn == TA_GUARDS && best.fate.caught && escapes_by_clock (rival);
}

static gboolean
hides_fault (const TaExplanation *explanation, const TaCandidate *candidate)
{
  g_auto (Outlook) rival = look_at (explanation, candidate);

  return ends_in_stand_off (explanation, &rival) && find_passed_guards (&rival) == 0;
}

const char *
ta_alcatraz_find_aim (const TaExplanation *explanation, const TaCandidate *candidate)
{
  g_auto (Outlook) rival = look_at (explanation, candidate);

  if (!ends_in_stand_off (explanation, &rival))
    return NULL;
  if (find_passed_guards (&rival) == 0)
    return _ ("Nothing on the board gives this away, so do not worry if you cannot see why. The AI "
              "knows only because it has tried every way that the game can go on.");
  return _ ("A guard cannot come back, and two alone cannot push him out of the centre. So "
            "he can dodge them until his 30 moves are up.");
}

static TaMargin
measure_margin (const TaExplanation *explanation, const TaCandidate *candidate)
{
  g_auto (Outlook) best = look_at (explanation, &explanation->candidates[0]);
  g_auto (Outlook) rival = look_at (explanation, candidate);
  gboolean rival_loses = rival.sees_fate && rival.fate.caught == (rival.now.turn == TA_PRISONER);

  if (!best.sees_fate && !rival.sees_fate)
    return TA_MARGIN_NONE;
  if (best.sees_fate != rival.sees_fate || best.fate.caught != rival.fate.caught)
    return rival_loses ? TA_MARGIN_FAR_WORSE : TA_MARGIN_WORSE;
  if (!ta_value_leads (best.candidate->value, candidate->value))
    return TA_MARGIN_TOSS_UP;
  /* To lose on the spot is never nearly as good. */
  return rival.reply != NULL && abs (best.fate.moves - rival.fate.moves) <= CLOSE_MOVES
             ? TA_MARGIN_CLOSE
             : TA_MARGIN_WORSE;
}

/* That the game is lost is the whole news, and a toss-up among the losing moves would bury it. */
static char *
tell_reason (const TaExplanation *explanation, const TaCandidate *rival)
{
  g_auto (Outlook) choice = look_at (explanation, &explanation->candidates[0]);
  gboolean is_lost = choice.now.turn == TA_GUARDS && choice.sees_fate && !choice.fate.caught;

  return is_lost && rival == NULL && !choice.beats_all ? tell_choice (explanation) : NULL;
}

static char *
hint_at_choice (const TaExplanation *explanation)
{
  if (ta_prison (&explanation->question.position)->turn != TA_GUARDS)
    return NULL;
  return g_strdup_printf (_ ("Hint: the guard in room %d has a better move."),
                          ta_move_from (explanation->move));
}

const TaNarrator ta_alcatraz_narrator = {
  .hint_at_choice = hint_at_choice,
  .hides_fault = hides_fault,
  .tell_reason = tell_reason,
  .tell_choice = tell_choice,
  .tell_drawback = tell_drawback,
  .measure_margin = measure_margin,
};

static char *
tell_slip (const TaExplanation *explanation, const TaCandidate *unused)
{
  g_autofree char *move = ta_explanation_name_move (explanation, explanation->move);
  g_autofree char *best = ta_explanation_name_move (explanation, explanation->candidates[0].move);
  g_autofree char *drawback =
      tell_drawback (explanation, ta_explanation_find (explanation, explanation->move));
  int room = ta_prison (&explanation->question.position)->prisoner;

  if (drawback == NULL)
    return g_strdup_printf (_ ("The guards play %s out of habit, without a thought for the "
                               "prisoner in room %d. As it happens, no move is better."),
                            move, room);
  return g_strdup_printf (_ ("The guards play %s out of habit, without a thought for the prisoner "
                             "in room %d. It is worse than %s: %s."),
                          move, room, best, drawback);
}

const TaNarrator ta_alcatraz_slip_narrator = {
  .tell_drawback = tell_drawback,
  .tell_reason = tell_slip,
  .measure_margin = measure_margin,
};
