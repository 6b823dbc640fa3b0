/* An n-tuple network: it rates a board by adding up one weight for each of some groups of cells,
 * picked by what lies in those cells. The sum is the points that it expects are still to come. */
#pragma once

#include "core/explanation.h"
#include "core/recipe.h"

#define TA_MAX_PATTERNS 320
#define TA_PATTERN_CELLS 6

/* One game that a network played against itself. A step is the board right after a move. */
typedef struct {
  GArray *features;  /* Of guint32: for each step, the place of a weight for each pattern. */
  GArray *rewards;   /* Of float: the points of the move that led to each step. */
  GArray *positions; /* Of TaPosition, or NULL if nobody is watching. */
  gboolean reached_goal;
} TaEpisode;

/* All that the learner needs to know of a game. */
struct TaNetworkShape {
  const char *game;
  const char *name; /* A file of weights fits only the shape that it names. */
  guint n_weights;
  guint n_patterns;
  float step;        /* Stored weights are whole multiples of this, which is a power of two. */
  const char *alone; /* Assignments with which its agent plays as in training, with no search. */
  /* Players to hold its learning curve against: chance, and one with rules of thumb. */
  TaPlayerRecipe yardsticks[2];
  const char *goal; /* Optional: what a good game reaches, such as the tile "2048". */

  /* Plays a game for the most points plus predicted points. It may try other moves too. */
  void (*play) (const float *weights, TaRng *chance, TaEpisode *episode);
  void (*list_features) (const TaPosition *after, guint32 *features);
  /* Returns how many cells the pattern has. */
  guint (*list_cells) (guint pattern, guint8 *cells);
};

/* Adds a step, and returns the room for its features. */
guint32 *ta_episode_add (TaEpisode *self, const TaNetworkShape *shape, double reward);

static inline float
ta_network_sum (const float *weights, const guint32 *features, guint count)
{
  float sum = 0;

  for (guint i = 0; i < count; i++)
    sum += weights[features[i]];
  return sum;
}

/* The setting `weights`, for an agent that has a network. */
extern const TaSettingGroup ta_network_settings;

/* The floats of the file that the settings name, or else of the built-in network. A file is read
 * when it is first wanted, and again if it has changed. Any thread may call these. */
GBytes *ta_network_load (const TaNetworkShape *shape, const TaSettings *settings, GError **error);
/* The same for a decision, which cannot fail: without a network, every weight is 0. It does not
 * look for changes, so a batch plays with one network throughout. */
GBytes *ta_network_get (const TaQuestion *question);
/* Until this changes, weights at the same address are the same weights. */
guint ta_network_count_loads (void);
/* Looks for changes. Call it before a decision that someone will read. */
void ta_network_refresh (const TaNetworkShape *shape, const TaSettings *settings);
/* Replaces a path in `weights` with the file's name, # and its digest. That names the network as it
 * is now, on any computer and whatever becomes of the file. */
gboolean ta_network_seal (const TaNetworkShape *shape, TaSettings **settings, GError **error);
/* The same, and copies the file into the data folder, so that it is found after a restart too. */
gboolean ta_network_keep (const TaNetworkShape *shape, TaSettings **settings, GError **error);
/* The file that a sealed `weights` names. NULL if it is not sealed, or not to be found. */
GBytes *ta_network_get_file (const TaSettings *settings);
/* Its name for people, with no folder or digest. NULL for the built-in network. */
char *ta_network_get_name (const TaSettings *settings);
/* From now on this file is found by any sealed `weights` that names it. */
void ta_network_adopt (GBytes *file);
/* Call it after writing to a file of weights. */
void ta_network_forget_files (void);

/* Puts it in front of the summary if the network could not be read. */
void ta_network_report_trouble (TaExplanation *explanation);
