/* A game is one table of functions over positions. Search, the match, the command line and the
 * window know a game only through it. Every function is pure, so any thread may call it. */
#pragma once

#include <stdalign.h>

#include "core/settings.h"
#include "util/rng.h"

#define TA_MAX_PLAYERS 2
#define TA_MAX_BRANCHES 256
#define TA_MAX_LINE 19
#define TA_MAX_CELLS 128
#define TA_MAX_POSITION_TEXT 65536

/* Players count from 0; this is the turn of the dice. */
#define TA_CHANCE (-1)

typedef struct TaAgent TaAgent;
typedef struct TaGame TaGame;
typedef struct TaHelpRules TaHelpRules;
typedef struct TaRecipe TaRecipe;
typedef struct TaScripting TaScripting;

/* A plain value: copy it with =. It holds the rules in force too. Unused bytes are zero. */
typedef struct {
  alignas (8) guint8 bytes[112];
} TaPosition;

/* A player's move or an outcome of chance. Only its game knows what the number means. */
typedef guint32 TaMove;

typedef struct {
  TaMove move;
  double probability; /* 0 for a player's move. */
} TaBranch;

/* A sequence of plies from some position. Each is stored as its index in the list of moves or
 * outcomes at that point. */
typedef struct {
  guint8 length;
  guint8 branches[TA_MAX_LINE];
} TaLine;

typedef enum {
  TA_RESULT_DRAW, /* Also a one-player game that simply ends. */
  TA_RESULT_WIN,
  TA_RESULT_LOSS,
} TaResult;

/* Stands for a position in a cache. */
typedef struct {
  guint64 low;
  guint64 high;
} TaKey;

/* Marks of progress, such as the largest tile. */
typedef struct {
  guint goal;
  guint (*reached) (const TaPosition *position);
  char *(*print) (const TaPosition *position, guint milestone);
  /* Untranslated: a column of the scores, and the Lab's chart with its two axes. */
  const char *heading;
  const char *chart_title;
  const char *x_title;
  const char *y_title;
} TaMilestones;

struct TaGame {
  const char *id;
  const char *title;
  int n_players; /* At most. */
  TaChoice
      seats[TA_MAX_PLAYERS]; /* For two players: how a winner is named, and the seat's title. */
  gboolean has_sides;        /* The seats play by different rules. */
  gboolean scoreless;        /* There is only winning and losing. */
  const char *rules_for_two; /* If a second player is optional: the assignments that seat one. */
  const TaSettingGroup *const *rules;
  const TaAgent *const *agents; /* Ends with NULL. The first is the default. */
  /* Players for reviews, as ta_player_new_from_words () reads them: the strongest first, then NULL.
   */
  const char *const *judges;
  const char *familiar; /* Optional: the player that a newcomer meets first, in the same words. */
  gboolean has_plain_judge;       /* Its usual judge often names a fault that a student can see. */
  const TaRecipe *recipes;        /* Optional: examples for the Lab. Ends with an empty one. */
  const TaMilestones *milestones; /* Optional. */
  const TaHelpRules *help;        /* Optional: what is help here, besides advice and undo. */
  const TaScripting *scripting;   /* Optional: lets agents be written in Python. */

  /* `position` comes zeroed. `setup` is for what is dealt before play, such as face-down cards. */
  void (*start) (TaPosition *position, const TaSettings *rules, TaRng *setup);
  /* A player's number, or TA_CHANCE. */
  int (*turn) (const TaPosition *position);
  /* The legal moves in notation order. A player with none has reached the end of the game. */
  guint (*moves) (const TaPosition *position, TaBranch *moves);
  /* On chance's turn: `outcomes` lists all that can happen, with the odds, and `draw` picks one of
   * them with those odds. */
  guint (*outcomes) (const TaPosition *position, TaBranch *outcomes);
  TaMove (*draw) (const TaPosition *position, TaRng *chance);
  /* Plays a legal move or an outcome, and returns the points that it gains. */
  double (*apply) (TaPosition *position, TaMove move);
  TaResult (*result) (const TaPosition *finished, int player);
  /* Optional: changes the rules to those that a given position fixes, such as its size. */
  void (*fit_rules) (TaSettings **rules, const TaPosition *position);
  /* Optional: the players in this game, if that can be fewer than n_players. */
  int (*count_players) (const TaPosition *position);
  /* Optional: the points that a position shows a player to have. */
  double (*score) (const TaPosition *position, int player);
  /* Optional: where the moves only enter what happened elsewhere, so that no agent can make them,
   * a translated sentence that asks the person to. Otherwise NULL. */
  const char *(*ask_for_entry) (const TaPosition *position);
  /* Optional, if a turn is several moves: how many have been made, and the next one's translated
   * name. */
  guint (*turn_part) (const TaPosition *position, const char **name);
  /* Optional: a translated sentence on the point of a good move that looks bad, or NULL. */
  const char *(*defend_move) (const TaPosition *position, TaMove move);
  /* Optional: fills in what the notation of a position leaves hidden. */
  void (*deal_hidden) (TaPosition *position, TaRng *setup);
  /* Optional: blanks what the player may not see. */
  void (*conceal) (TaPosition *position, int player);
  /* Optional: the whole position in 64 bits, if it fits. */
  gboolean (*pack) (const TaPosition *position, guint64 *packed);

  /* `text` has been through ta_text_clean (), and `position` comes zeroed. */
  gboolean (*parse) (TaPosition *position, const char *text, const TaSettings *rules,
                     GError **error);
  /* Optional: reads a move that has been through ta_text_clean (), and says why if it is illegal.
   * It is never called once the game is over. */
  gboolean (*parse_move) (const TaPosition *position, const char *text, TaMove *move,
                          GError **error);
  /* Optional: reads a file of games whose chance is settled, as an array of TaPosition. */
  GArray *(*parse_deals) (const char *text, const TaSettings *rules, GError **error);
  char *(*print) (const TaPosition *position);
  /* The board as lines of text, for a terminal. */
  char *(*sketch) (const TaPosition *position);
  /* A move or outcome in notation, and in the user's language. */
  char *(*print_move) (const TaPosition *position, TaMove move);
  char *(*name_move) (const TaPosition *position, TaMove move);
};

int ta_game_count_players (const TaGame *game, const TaPosition *position);
guint ta_game_count_moves (const TaGame *game, const TaPosition *position);
gboolean ta_game_is_over (const TaGame *game, const TaPosition *position);
/* Whether the next move is a player's own choice, which an agent can make, advise on or grade. */
gboolean ta_game_has_choice (const TaGame *game, const TaPosition *position);
/* Says why agents cannot play on from here without a person. */
gboolean ta_game_check_unattended (const TaGame *game, const TaPosition *position, GError **error);
gboolean ta_game_has_reached_goal (const TaGame *game, const TaPosition *position);
gboolean ta_game_is_legal (const TaGame *game, const TaPosition *position, TaMove move);

/* Plays the line. FALSE if a branch of it does not exist. */
gboolean ta_game_follow (const TaGame *game, TaPosition *position, const TaLine *line);

/* The position as this player sees it. */
TaPosition ta_game_view (const TaGame *game, const TaPosition *position, int player);

TaKey ta_game_key (const TaGame *game, const TaPosition *position);

gboolean ta_game_parse (const TaGame *game, const char *typed, const TaSettings *rules,
                        TaPosition *position, GError **error);

/* Finds the legal move with this notation. */
gboolean ta_game_parse_move (const TaGame *game, const TaPosition *position, const char *typed,
                             TaMove *move, GError **error);

const TaAgent *ta_game_find_agent (const TaGame *game, const char *typed, GError **error);
/* The one that plays by a network that can be trained, or NULL. */
const TaAgent *ta_game_find_network_agent (const TaGame *game);

/* The usual opening under these rules, before chance has acted. */
TaPosition ta_game_start (const TaGame *game, const TaSettings *rules, guint64 seed);

/* The rule `first`, for games that have it: its choices, and the player who starts by it. */
enum {
  TA_FIRST_AGENT,
  TA_FIRST_OPPONENT,
  TA_FIRST_RANDOM,
};
int ta_game_pick_first (const TaSettings *rules, TaRng *setup);

/* Names the rules for high scores and stored knowledge: "standard", or "rows=5,columns=5". */
char *ta_game_variant (const TaSettings *rules);
