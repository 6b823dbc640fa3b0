/* The words and numbers of a typed tree. Each function reads at `*at`, and moves it past what it
 * has read. After an error, `*at` is the place of the mistake. The text must be valid UTF-8. */
#pragma once

#include "search/typed-tree.h"

#define TA_TYPED_MAX_NAME 40

void ta_scan_spaces (const char **at);

/* Whether the token was there, in any case. */
gboolean ta_scan_token (const char **at, const char *token);

/* A run of letters and digits that begins with a letter; NULL if there is none. */
char *ta_scan_word (const char **at);

/* Reads max, min, avg or chance. Anything else is left, and gives TA_NODE_LEAF. */
TaNodeKind ta_scan_kind (const char **at);

/* Each of these fills in its part of the node. "0.9:" and "B=" need not be there. */
gboolean ta_scan_odds (const char **at, TaTypedNode *node, GStringChunk *texts, GError **error);
gboolean ta_scan_name (const char **at, TaTypedNode *node, GStringChunk *texts, GError **error);
gboolean ta_scan_leaf (const char **at, TaTypedNode *node, GStringChunk *texts, GError **error);

/* Fails with "EXPECTATION, but found …". */
gboolean ta_scan_fail (const char *at, const char *expectation, GError **error);
