#include "search/typed-notation.h"

#include <glib/gi18n.h>

#include "search/typed-scanner.h"
#include "search/typed-separators.h"
#include "util/error.h"
#include "util/format.h"

/* Odds such as three of 1/3 add up to 1 only nearly. */
#define ODDS_SLACK 1e-9

static const char openers[] = "([{";
static const char closers[] = ")]}";

typedef struct {
  const char *at;
  GArray *nodes;
  GStringChunk *texts;
  TaTypedReading *reading;
  char separator; /* The first one used, or 0. */
} Parser;

/* The branches of one node, while they are being read. */
typedef struct {
  const char *start;
  char closer; /* 0 for a row of leaves with no brackets, which the end of the text closes. */
  int level;
  TaNodeKind kind;
  gboolean is_bare; /* Its kind is not spelled out. */
  guint count;
  guint n_bare;
  guint n_spelled;
  guint n_with_odds;
  double odds;
} List;

static gboolean parse_list (Parser *parser, List *list, TaTypedNode *node, GError **error);

static TaNodeKind
opponent_of (TaNodeKind kind)
{
  return kind == TA_NODE_MAX ? TA_NODE_MIN : TA_NODE_MAX;
}

static gboolean
scan_opener (const char **at, char *closer)
{
  const char *opener = **at != '\0' ? strchr (openers, **at) : NULL;

  if (opener == NULL)
    return FALSE;
  *closer = closers[opener - openers];
  ++*at;
  ta_scan_spaces (at);
  return TRUE;
}

/* The kind as the first item of a list: (max 1 2) or ["max", 1, 2], but not (max(1,2), 3). */
static TaNodeKind
scan_head (const char **at)
{
  const char *end = *at;
  char quote = *end == '"' || *end == '\'' ? *end++ : '\0';
  TaNodeKind kind = ta_scan_kind (&end);

  if (kind == TA_NODE_LEAF || *end == '(' || *end == '[' || (quote != '\0' && *end++ != quote))
    return TA_NODE_LEAF;
  ta_scan_spaces (&end);
  if (*end == '=')
    return TA_NODE_LEAF;
  ta_scan_token (&end, ",");
  *at = end;
  return kind;
}

/* Reads what opens a node's list. At a leaf, the list is left with no closer. */
static gboolean
open_list (Parser *parser, List *above, List *list, GError **error)
{
  *list = (List){ .start = parser->at, .level = above->level + 1 };
  list->kind = ta_scan_kind (&parser->at);
  if (list->kind != TA_NODE_LEAF) {
    ta_scan_spaces (&parser->at);
    if (!scan_opener (&parser->at, &list->closer))
      return ta_scan_fail (parser->at, _ ("Expected “(”"), error);
  } else if (scan_opener (&parser->at, &list->closer)) {
    list->kind = scan_head (&parser->at);
    list->is_bare = list->kind == TA_NODE_LEAF;
    list->kind = list->is_bare ? opponent_of (above->kind) : list->kind;
  } else {
    return TRUE;
  }
  above->n_bare += list->is_bare;
  above->n_spelled += !list->is_bare;
  if (list->level <= TA_TYPED_MAX_LEVELS)
    return TRUE;
  parser->at = list->start;
  return ta_fail (error, _ ("The tree has more than %d levels"), TA_TYPED_MAX_LEVELS);
}

static gboolean
fail_too_many_nodes (GError **error)
{
  return ta_fail (error, _ ("The tree has more than 100,000 nodes"));
}

static gboolean
parse_node (Parser *parser, List *above, GError **error)
{
  TaTypedNode node = { 0 };
  guint index = parser->nodes->len;
  const char *start = parser->at;
  List list;

  if (index == TA_TYPED_MAX_NODES)
    return fail_too_many_nodes (error);
  g_array_set_size (parser->nodes, index + 1);
  if (!ta_scan_odds (&parser->at, &node, parser->texts, error))
    return FALSE;
  if (node.odds_text != NULL && above->kind != TA_NODE_CHANCE) {
    parser->at = start;
    return ta_fail (error, _ ("Only the branches of avg(…) have odds"));
  }
  if (!ta_scan_name (&parser->at, &node, parser->texts, error) ||
      !open_list (parser, above, &list, error))
    return FALSE;
  if (list.closer == '\0' ? !ta_scan_leaf (&parser->at, &node, parser->texts, error)
                          : !parse_list (parser, &list, &node, error))
    return FALSE;
  above->count++;
  above->n_with_odds += node.odds_text != NULL;
  above->odds += node.odds;
  node.size = parser->nodes->len - index;
  g_array_index (parser->nodes, TaTypedNode, index) = node;
  return TRUE;
}

/* Reads what follows a branch, up to the next branch or the closer. */
static gboolean
parse_gap (Parser *parser, const List *list, GError **error)
{
  const char *start = parser->at;
  g_autofree char *expectation = NULL;

  ta_scan_spaces (&parser->at);
  if (*parser->at == ',' || *parser->at == ';') {
    /* Mixed separators are most likely decimal commas, as in max(1,5;2,5). */
    if (parser->separator != '\0' && parser->separator != *parser->at)
      return ta_fail (error, _ ("Separate with commas or with semicolons, not both, and write "
                                "decimals with a point"));
    parser->separator = *parser->at++;
    ta_scan_spaces (&parser->at);
    return TRUE;
  }
  if (*parser->at == list->closer)
    return TRUE;
  /* A space separates too, and between brackets nothing is needed. */
  if (strchr (closers, *parser->at) == NULL &&
      (parser->at > start || (strchr (closers, start[-1]) && strchr (openers, *start))))
    return TRUE;
  if (list->closer == '\0')
    return ta_scan_fail (parser->at, _ ("Expected nothing after the tree"), error);
  expectation = g_strdup_printf (_ ("Expected “,” or “%c”"), list->closer);
  return ta_scan_fail (parser->at, expectation, error);
}

/* A bare bracket is the other player's turn. After chance that could be either player's, and
 * max([1,2]) or (max (1,2), min (3,4)) could be meant as the calls that they look like. */
static gboolean
check_list (const List *list, GError **error)
{
  g_autofree char *sum = NULL;

  if (!list->is_bare && list->n_bare > 0 &&
      (list->kind == TA_NODE_CHANCE || list->count == 1 || list->n_spelled > 0))
    return ta_fail (error, _ ("It is unclear who chooses inside this node: write max or min "
                              "right before each of its brackets"));
  if (list->n_with_odds == 0)
    return TRUE;
  if (list->n_with_odds < list->count)
    return ta_fail (error, _ ("Give odds to every branch of this average or to none, and write "
                              "decimals with a point"));
  if (fabs (list->odds - 1) <= ODDS_SLACK)
    return TRUE;
  sum = ta_format_exact (round (list->odds * 1e10) / 1e10);
  return ta_fail (error,
                  _ ("In this average, the odds add up to %s and not to 1; a third is written 1/3"),
                  sum);
}

static gboolean
parse_list (Parser *parser, List *list, TaTypedNode *node, GError **error)
{
  g_autoptr (GArray) gaps = g_array_new (FALSE, FALSE, sizeof (TaGap));

  ta_scan_spaces (&parser->at);
  for (;;) {
    TaGap gap = { .before = parser->at };

    if (!parse_node (parser, list, error))
      return FALSE;
    gap.start = parser->at;
    if (!parse_gap (parser, list, error))
      return FALSE;
    if (*parser->at == list->closer)
      break;
    gap.end = parser->at;
    g_array_append_val (gaps, gap);
  }
  if (!parser->reading->literal &&
      !ta_check_separators (gaps, list->kind == TA_NODE_CHANCE, parser->reading->trusting,
                            &parser->at, error))
    return FALSE;
  if (!check_list (list, error)) {
    parser->at = list->start;
    return FALSE;
  }
  parser->at += list->closer != '\0';
  node->kind = list->kind;
  node->n_children = list->count;
  return TRUE;
}

guint
ta_typed_count_levels (guint n_leaves, guint branching)
{
  guint levels = 0;

  for (; branching > 1 && n_leaves > 1 && n_leaves % branching == 0; n_leaves /= branching)
    levels++;
  return n_leaves == 1 ? levels : 0;
}

static void
append_full_tree (GArray *nodes, const TaTypedNode *leaves, guint n_leaves, guint branching,
                  TaNodeKind kind)
{
  TaTypedNode node = { kind, branching, (n_leaves * branching - 1) / (branching - 1) };

  g_array_append_vals (nodes, n_leaves == 1 ? leaves : &node, 1);
  for (guint i = 0; n_leaves > 1 && i < n_leaves; i += n_leaves / branching)
    append_full_tree (nodes, leaves + i, n_leaves / branching, branching, opponent_of (kind));
}

/* Makes a full tree out of a root that has nothing but leaves. */
static gboolean
grow_over_row (Parser *parser, GError **error)
{
  g_autoptr (GArray) row = g_array_copy (parser->nodes);
  const TaTypedNode *root = &g_array_index (row, TaTypedNode, 0);
  guint branching = parser->reading->options.branching;

  if (!parser->reading->root_is_open || root->size != root->n_children + 1)
    return ta_fail (error, _ ("--branching is for a row of leaves, such as 3 12 2 4"));
  parser->reading->row_length = root->n_children;
  if (branching == 0)
    return ta_fail (error,
                    _ ("This is a row of %u leaves: say how many branches a node has, as in "
                       "--branching 2"),
                    root->n_children);
  if (ta_typed_count_levels (root->n_children, branching) == 0)
    return ta_fail (error,
                    _ ("With --branching %u, a full tree has %u, %.0f or %.0f leaves and so on, "
                       "but this row has %u"),
                    branching, branching, pow (branching, 2), pow (branching, 3), root->n_children);
  g_array_set_size (parser->nodes, 0);
  append_full_tree (parser->nodes, root + 1, root->n_children, branching, root->kind);
  g_array_index (parser->nodes, TaTypedNode, 0).name = root->name;
  return parser->nodes->len <= TA_TYPED_MAX_NODES || fail_too_many_nodes (error);
}

static gboolean
parse_row (Parser *parser, TaNodeKind kind, GError **error)
{
  List list = { .start = parser->at, .level = 1, .kind = kind, .is_bare = TRUE };
  TaTypedNode root = { 0 };

  g_array_set_size (parser->nodes, 1);
  if (!parse_list (parser, &list, &root, error))
    return FALSE;
  root.size = parser->nodes->len;
  g_array_index (parser->nodes, TaTypedNode, 0) = root;
  parser->at = list.start;
  parser->reading->root_is_open = TRUE;
  if (root.size != root.n_children + 1)
    return ta_fail (error, _ ("Put the whole tree in brackets, or in max(…)"));
  return grow_over_row (parser, error);
}

static gboolean
parse_whole (Parser *parser, GError **error)
{
  const TaTypedOptions *options = &parser->reading->options;
  TaNodeKind first = options->root == TA_TYPED_ROOT_MIN ? TA_NODE_MIN : TA_NODE_MAX;
  List top = { .kind = opponent_of (first) };
  const char *start;
  gboolean wrapped;
  TaNodeKind kind;

  ta_scan_spaces (&parser->at);
  start = parser->at;
  wrapped = ta_scan_token (&parser->at, "array(") || ta_scan_token (&parser->at, "np.array(");
  if (!parse_node (parser, &top, error))
    return FALSE;
  kind = g_array_index (parser->nodes, TaTypedNode, 0).kind;
  ta_scan_spaces (&parser->at);
  if (wrapped && !ta_scan_token (&parser->at, ")"))
    return ta_scan_fail (parser->at, _ ("Expected “)”"), error);
  if (kind == TA_NODE_LEAF && *parser->at != '\0') {
    parser->at = start;
    return parse_row (parser, first, error);
  }
  ta_scan_token (&parser->at, ";");
  ta_scan_spaces (&parser->at);
  if (*parser->at != '\0')
    return ta_scan_fail (parser->at, _ ("Expected nothing after the tree"), error);
  parser->at = start;
  parser->reading->root_is_open = top.n_bare > 0;
  if (top.n_spelled > 0 && options->root != TA_TYPED_ROOT_UNSAID && kind != first)
    return ta_fail (error, _ ("The tree starts with %s, so it cannot have --root %s"),
                    ta_typed_kind_word (kind), ta_typed_kind_word (first));
  return options->branching == 0 || grow_over_row (parser, error);
}

static void
prefix_place (const char *text, const char *place, GError **error)
{
  const char *line_start = text;
  int line = 1;

  for (const char *at = text; at < place; at++) {
    if (*at == '\n' && at[1] != '\0') {
      line++;
      line_start = at + 1;
    }
  }
  if (line > 1)
    g_prefix_error (error, _ ("Line %d, column %ld: "), line,
                    g_utf8_pointer_to_offset (line_start, place) + 1);
  else
    g_prefix_error (error, _ ("Column %ld: "), g_utf8_pointer_to_offset (line_start, place) + 1);
}

/* The options are read first, and then cut off. */
static gboolean
parse_with_options (Parser *parser, char *text, GError **error)
{
  char *options = text + (ta_typed_options_find (text) - text);

  parser->at = options;
  if (!ta_typed_options_scan (&parser->reading->options, &parser->at, error))
    return FALSE;
  *options = '\0';
  parser->at = text;
  return parse_whole (parser, error);
}

GBytes *
ta_typed_tree_parse (const char *text, TaTypedReading *reading, GError **error)
{
  g_autoptr (GArray) nodes = g_array_new (FALSE, TRUE, sizeof (TaTypedNode));
  g_autoptr (GStringChunk) texts = g_string_chunk_new (256);
  g_autofree char *valid = NULL;
  TaTypedReading plain = { 0 };
  Parser parser = { NULL, nodes, texts, reading != NULL ? reading : &plain };

  if (strlen (text) > TA_TYPED_MAX_TEXT)
    return ta_fail_null (error, _ ("The text of the tree is longer than %d MB"),
                         TA_TYPED_MAX_TEXT >> 20);
  valid = g_utf8_make_valid (text, -1);
  if (!parse_with_options (&parser, valid, error)) {
    prefix_place (valid, parser.at, error);
    parser.reading->mistake = (int) g_utf8_pointer_to_offset (valid, parser.at);
    return NULL;
  }
  g_array_index (nodes, TaTypedNode, 0).keeps_ties = parser.reading->options.keeps_ties;
  return ta_typed_tree_new (g_steal_pointer (&nodes), g_steal_pointer (&texts));
}
