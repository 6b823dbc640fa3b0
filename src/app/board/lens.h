/* How a board and its panel look at a session: the explanation on show, and what the user is
 * pointing at in it. They share it, so neither knows the other.
 *
 * Emits "changed" no more often than eyes can follow, and "pointed". */
#pragma once

#include <gtk/gtk.h>

#include "app/store/shelf.h"

typedef struct TaGameView TaGameView;

typedef enum {
  TA_POINTING_NOWHERE,
  TA_POINTING_AT_MOVE,
  TA_POINTING_AT_TERM,
  TA_POINTING_AT_POSITION,
} TaPointingKind;

typedef struct {
  TaPointingKind kind;
  TaMove move; /* For a position, the one that led to it. */
  guint term;
  TaPosition position;
} TaPointing;

#define TA_TYPE_LENS (ta_lens_get_type ())
G_DECLARE_FINAL_TYPE (TaLens, ta_lens, TA, LENS, GObject)

TaLens *ta_lens_new (TaSession *session, const TaGameView *view);
/* At the game that is kept on a shelf. */
TaLens *ta_lens_new_for_shelf (TaShelf *shelf, const TaGameView *view);
TaShelf *ta_lens_get_shelf (TaLens *self);

TaSession *ta_lens_get_session (TaLens *self);
const TaMatch *ta_lens_get_match (TaLens *self);
const TaGameView *ta_lens_get_view (TaLens *self);

/* The latest one, which stays up for the moment until the next arrives. NULL if none is coming. */
TaExplanation *ta_lens_get_explanation (TaLens *self);
/* The same, but NULL unless it is about the position on the board. */
TaExplanation *ta_lens_get_current_explanation (TaLens *self);

/* The same, but it may also be about an opponent's last move. */
TaExplanation *ta_lens_get_live_explanation (TaLens *self);

/* The agents that think in this game, each once. `tunings` has room for TA_MAX_PLAYERS. */
guint ta_lens_list_thinkers (TaLens *self, TaTuning **tunings);
/* NULL unless this agent is one of them. */
TaTuning *ta_lens_find_thinker (TaLens *self, const TaAgent *agent);

/* "You" or the agent's title, or the seat's title where that would name both. */
const char *ta_lens_name_seat (TaLens *self, int seat);

const TaPointing *ta_lens_get_pointing (TaLens *self);
void ta_lens_point (TaLens *self, TaPointing pointing);

/* Whether the terms are on screen, so that the board should mark the patterns among them. */
gboolean ta_lens_get_lists_terms (TaLens *self);
void ta_lens_set_lists_terms (TaLens *self, gboolean lists_terms);

/* The session thinks only while this page is on screen. */
void ta_lens_sleep_without (TaLens *self, GtkWidget *page);

/* Returns the lens, which now lives as long as the widget. */
TaLens *ta_lens_keep (TaLens *self, gpointer widget);

/* The same, and calls `refresh` whenever the widget is on screen and out of date. */
TaLens *ta_lens_follow (TaLens *self, gpointer widget, void (*refresh) (GtkWidget *widget));
