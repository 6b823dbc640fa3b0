#include "search/typed-tree.h"

#include <glib/gi18n.h>

#include "util/error.h"
#include "util/format.h"

static const char *const words[] = { "max", "min", "avg" };

typedef struct {
  const char *text;
  const char *at;
  GArray *nodes;
  char separator; /* The first one used, or 0. */
} Parser;

static void
skip_spaces (Parser *parser)
{
  while (*parser->at != '\0') {
    gunichar character = g_utf8_get_char (parser->at);

    if (!g_unichar_isspace (character) && g_unichar_type (character) != G_UNICODE_FORMAT)
      break;
    parser->at = g_utf8_next_char (parser->at);
  }
}

static gboolean
skip (Parser *parser, const char *token)
{
  gboolean found = g_ascii_strncasecmp (parser->at, token, strlen (token)) == 0;

  parser->at += found ? strlen (token) : 0;
  return found;
}

static gboolean
fail_here (const Parser *parser, const char *expectation, GError **error)
{
  gsize length = MAX (strcspn (parser->at, "(),; \t\r\n"), 1);
  g_autofree char *found = NULL;
  g_autofree char *excerpt = NULL;

  if (*parser->at == '\0')
    /* Translators: the first half of the sentence says what was expected */
    return ta_fail (error, _ ("%s, but the text ends"), expectation);
  found = g_strndup (parser->at, length);
  excerpt = ta_excerpt (found);
  return ta_fail (error, _ ("%s, but found “%s”"), expectation, excerpt);
}

static gboolean
parse_leaf (Parser *parser, double *value, GError **error)
{
  const char *start = parser->at;
  gboolean negative = skip (parser, "-") || skip (parser, "−") || skip (parser, "–");
  const char *digits = parser->at + (!negative && *parser->at == '+');
  char *end = NULL;

  /* strtod would also take "inf", "nan" and hexadecimal. */
  if (g_ascii_isdigit (digits[digits[0] == '.']) && g_ascii_tolower (digits[1]) != 'x')
    *value = g_ascii_strtod (digits, &end) * (negative ? -1 : 1) + 0.0;
  parser->at = start;
  if (end == NULL || g_ascii_isalpha (*end) || *end == '.')
    return fail_here (parser, _ ("Expected a number, max, min or avg"), error);
  if (fabs (*value) > TA_TYPED_MAX_VALUE)
    return ta_fail (error, _ ("A leaf must lie between −10^15 and 10^15"));
  parser->at = end;
  return TRUE;
}

static gboolean parse_node (Parser *parser, int level, GError **error);

static gboolean
parse_children (Parser *parser, int level, guint *count, GError **error)
{
  skip_spaces (parser);
  if (!skip (parser, "("))
    return fail_here (parser, _ ("Expected “(”"), error);
  for (;;) {
    const char *after_child;

    if (!parse_node (parser, level + 1, error))
      return FALSE;
    ++*count;
    after_child = parser->at;
    skip_spaces (parser);
    if (skip (parser, ")"))
      return TRUE;
    /* Mixed separators are most likely decimal commas, as in max(1,5;2,5). */
    if (*parser->at == ',' || *parser->at == ';') {
      if (parser->separator != '\0' && parser->separator != *parser->at)
        return ta_fail (error, _ ("Separate with commas or with semicolons, not both, and write "
                                  "decimals with a point"));
      parser->separator = *parser->at++;
    } else if (parser->at == after_child || *parser->at == '\0') { /* A space separates too. */
      return fail_here (parser, _ ("Expected “,” or “)”"), error);
    }
  }
}

static gboolean
parse_node (Parser *parser, int level, GError **error)
{
  TaTypedNode node = { .kind = TA_NODE_MAX };
  guint index = parser->nodes->len;

  skip_spaces (parser);
  if (index == TA_TYPED_MAX_NODES)
    return ta_fail (error, _ ("The tree has more than 100,000 nodes"));
  g_array_set_size (parser->nodes, index + 1);
  while (node.kind < TA_NODE_LEAF && !skip (parser, words[node.kind]))
    node.kind++;

  if (node.kind != TA_NODE_LEAF && level == TA_TYPED_MAX_LEVELS)
    return ta_fail (error, _ ("The tree has more than %d levels"), TA_TYPED_MAX_LEVELS);
  if (node.kind == TA_NODE_LEAF ? !parse_leaf (parser, &node.value, error)
                                : !parse_children (parser, level, &node.n_children, error))
    return FALSE;
  node.size = parser->nodes->len - index;
  g_array_index (parser->nodes, TaTypedNode, index) = node;
  return TRUE;
}

static gboolean
parse_whole (Parser *parser, GError **error)
{
  if (!parse_node (parser, 0, error))
    return FALSE;
  skip_spaces (parser);
  return *parser->at == '\0' || fail_here (parser, _ ("Expected nothing after the tree"), error);
}

static void
number_by_level (TaTypedNode *nodes)
{
  g_autofree TaTypedNode **queue = g_new (TaTypedNode *, nodes->size);
  guint queued = 1;

  queue[0] = nodes;
  for (guint number = 0; number < queued; number++) {
    TaTypedNode *child = queue[number] + 1;

    queue[number]->number = number;
    for (guint i = 0; i < queue[number]->n_children; i++, child += child->size)
      queue[queued++] = child;
  }
}

static void
prefix_place (const Parser *parser, GError **error)
{
  const char *line_start = parser->text;
  int line = 1;

  for (const char *at = parser->text; at < parser->at; at++) {
    if (*at == '\n' && at[1] != '\0') {
      line++;
      line_start = at + 1;
    }
  }
  if (line > 1)
    g_prefix_error (error, _ ("Line %d, column %ld: "), line,
                    g_utf8_pointer_to_offset (line_start, parser->at) + 1);
  else
    g_prefix_error (error, _ ("Column %ld: "),
                    g_utf8_pointer_to_offset (line_start, parser->at) + 1);
}

GBytes *
ta_typed_tree_parse (const char *text, int *offset, GError **error)
{
  g_autoptr (GArray) nodes = g_array_new (FALSE, TRUE, sizeof (TaTypedNode));
  g_autofree char *valid = NULL;
  Parser parser;

  if (strlen (text) > TA_TYPED_MAX_TEXT) {
    ta_fail (error, _ ("The text of the tree is longer than %d MB"), TA_TYPED_MAX_TEXT >> 20);
    return NULL;
  }
  valid = g_utf8_make_valid (text, -1);
  parser = (Parser){ valid, valid, nodes };
  if (!parse_whole (&parser, error)) {
    prefix_place (&parser, error);
    if (offset != NULL)
      *offset = (int) g_utf8_pointer_to_offset (valid, parser.at);
    return NULL;
  }
  number_by_level (&g_array_index (nodes, TaTypedNode, 0));
  return g_bytes_new (nodes->data, nodes->len * sizeof (TaTypedNode));
}

const TaTypedNode *
ta_typed_tree_nodes (GBytes *tree)
{
  return g_bytes_get_data (tree, NULL);
}

static void
append_node (GString *text, const TaTypedNode *node)
{
  const TaTypedNode *child = node + 1;

  if (node->kind == TA_NODE_LEAF) {
    g_autofree char *value = ta_format_exact (node->value);

    g_string_append (text, value);
    return;
  }
  g_string_append (text, words[node->kind]);
  for (guint i = 0; i < node->n_children; i++, child += child->size) {
    g_string_append_c (text, i == 0 ? '(' : ',');
    append_node (text, child);
  }
  g_string_append_c (text, ')');
}

char *
ta_typed_tree_print (const TaTypedNode *node)
{
  GString *text = g_string_new (NULL);

  append_node (text, node);
  return g_string_free (text, FALSE);
}

char *
ta_typed_tree_print_edited (GBytes *tree, guint leaf, double value)
{
  g_autofree TaTypedNode *nodes = g_memdup2 (ta_typed_tree_nodes (tree), g_bytes_get_size (tree));

  nodes[leaf].value = value;
  return ta_typed_tree_print (nodes);
}

char *
ta_typed_tree_print_swapped (GBytes *tree, guint node)
{
  const TaTypedNode *first = ta_typed_tree_nodes (tree) + node;
  const TaTypedNode *second = first + first->size;
  g_autofree TaTypedNode *nodes = g_memdup2 (ta_typed_tree_nodes (tree), g_bytes_get_size (tree));

  memcpy (nodes + node, second, second->size * sizeof *nodes);
  memcpy (nodes + node + second->size, first, first->size * sizeof *nodes);
  return ta_typed_tree_print (nodes);
}

static void
append_random (GString *text, TaRng *rng, int level, int levels)
{
  guint count = levels == 2 ? 3 : 2 + (level == 0 ? ta_rng_below (rng, 2) : 0);

  if (level == levels) {
    g_string_append_printf (text, "%u", 1 + ta_rng_below (rng, 20));
    return;
  }
  g_string_append (text, words[level % 2]);
  for (guint i = 0; i < count; i++) {
    g_string_append_c (text, i == 0 ? '(' : ',');
    append_random (text, rng, level + 1, levels);
  }
  g_string_append_c (text, ')');
}

char *
ta_typed_tree_print_random (TaRng *rng)
{
  GString *text = g_string_new (NULL);

  append_random (text, rng, 0, 2 + (int) ta_rng_below (rng, 2));
  return g_string_free (text, FALSE);
}
