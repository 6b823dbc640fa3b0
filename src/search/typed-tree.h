/* Trees that people type, such as max(min(3,5),avg(1,9)). One is a GBytes of its nodes in the
 * order written, so a node's first child follows it, and its next sibling is `size` further on.
 * typed-notation.h reads them. */
#pragma once

#include "search/search.h"

#define TA_TYPED_MAX_LEVELS 64
#define TA_TYPED_MAX_NODES 100000
#define TA_TYPED_MAX_VALUE 1e15

/* The texts belong to the tree, and are NULL where nothing was written. */
typedef struct {
  TaNodeKind kind;
  guint n_children;
  guint size;   /* Of its whole subtree. */
  guint number; /* Level by level from the left, which gives it its letter. */
  const char *name;

  double odds; /* Under an average. */
  const char *odds_text;

  double value;           /* Of a leaf. */
  const char *value_text; /* Of a fraction, or of an unknown leaf. */
  gboolean unknown;

  gboolean keeps_ties; /* In the root: only α > β prunes. */
} TaTypedNode;

/* Takes both. The nodes' texts must lie in `texts`. */
GBytes *ta_typed_tree_new (GArray *nodes, GStringChunk *texts);

const TaTypedNode *ta_typed_tree_nodes (GBytes *tree);

/* "max", "min" or "avg". */
const char *ta_typed_kind_word (TaNodeKind kind);

/* The name that was given, or else A, B … Z, AA, AB: like the columns of a spreadsheet. The root
 * has no letter. */
char *ta_typed_node_name (const TaTypedNode *node);
/* A leaf's value for people: a fraction or an unknown as it was written. */
char *ta_typed_node_format_leaf (const TaTypedNode *leaf);

/* A node and all below it, spelled out. */
char *ta_typed_node_print (const TaTypedNode *node);
/* The same for a root, with its rule for ties: a text that reads back as the same tree. */
char *ta_typed_tree_print (const TaTypedNode *root);

/* The text of the tree with another text for a leaf, or with a node after its next sibling. */
char *ta_typed_tree_print_edited (GBytes *tree, guint leaf, const char *value);
char *ta_typed_tree_print_swapped (GBytes *tree, guint node);

/* Whether a name or an unknown leaf can hold this character without quotation marks. */
gboolean ta_typed_is_word_character (gunichar character, gboolean first);
