/* Counter-based random numbers. A saved seed must mean the same game for ever, so the
 * arithmetic here never changes, and no draw depends on how many came before it in other moves. */
#pragma once

#include <glib.h>

/* The largest seed that JSON carries exactly. */
#define TA_MAX_SEED ((G_GUINT64_CONSTANT (1) << 53) - 1)

typedef enum {
  TA_STREAM_SETUP,
  TA_STREAM_CHANCE,
  TA_STREAM_AGENT,          /* Plus the player's number. */
  TA_STREAM_KNOWLEDGE = 16, /* The same. */
  TA_STREAM_TRAINING = 32,
} TaStream;

typedef struct {
  guint64 counter;
} TaRng;

/* The draws of one stream for one move of the game with this seed. */
TaRng ta_rng_for (guint64 seed, guint stream, guint64 move_number);

guint64 ta_rng_next (TaRng *rng);

/* Evenly one of 0 … limit − 1. */
guint ta_rng_below (TaRng *rng, guint limit);

/* The finaliser of SplitMix64 (Steele, Lea and Flood, 2014): every bit affects every bit. */
static inline guint64
ta_mix (guint64 bits)
{
  bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return bits ^ (bits >> 31);
}
