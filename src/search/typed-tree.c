#include "search/typed-tree.h"

#include "util/format.h"

typedef struct {
  GArray *nodes;
  GStringChunk *texts;
} Storage;

static void
free_storage (gpointer data)
{
  Storage *storage = data;

  g_array_unref (storage->nodes);
  g_string_chunk_free (storage->texts);
  g_free (storage);
}

static char *
spell_number (guint number)
{
  GString *letters = g_string_new (NULL);

  for (; number > 0; number = (number - 1) / 26)
    g_string_prepend_c (letters, (char) ('A' + (number - 1) % 26));
  return g_string_free (letters, FALSE);
}

static gboolean
is_taken (GHashTable *names, guint number)
{
  g_autofree char *letters = spell_number (number);

  return g_hash_table_contains (names, letters);
}

/* Letters that the writer has used are passed over. */
static void
number_by_level (TaTypedNode *nodes)
{
  g_autofree TaTypedNode **queue = g_new (TaTypedNode *, nodes->size);
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  guint queued = 1;

  for (guint i = 0; i < nodes->size; i++) {
    if (nodes[i].name != NULL)
      g_hash_table_add (names, (gpointer) nodes[i].name);
    if (nodes[i].unknown)
      g_hash_table_add (names, (gpointer) nodes[i].value_text);
  }
  queue[0] = nodes;
  for (guint done = 0, number = 0; done < queued; done++) {
    TaTypedNode *child = queue[done] + 1;

    while (done > 0 && queue[done]->name == NULL && is_taken (names, number))
      number++;
    queue[done]->number = number++;
    for (guint i = 0; i < queue[done]->n_children; i++, child += child->size)
      queue[queued++] = child;
  }
}

GBytes *
ta_typed_tree_new (GArray *nodes, GStringChunk *texts)
{
  Storage storage = { nodes, texts };

  number_by_level (&g_array_index (nodes, TaTypedNode, 0));
  return g_bytes_new_with_free_func (nodes->data, nodes->len * sizeof (TaTypedNode), free_storage,
                                     g_memdup2 (&storage, sizeof storage));
}

const TaTypedNode *
ta_typed_tree_nodes (GBytes *tree)
{
  return g_bytes_get_data (tree, NULL);
}

const char *
ta_typed_kind_word (TaNodeKind kind)
{
  static const char *const words[] = { "max", "min", "avg" };

  g_assert (kind < TA_NODE_LEAF);
  return words[kind];
}

char *
ta_typed_node_name (const TaTypedNode *node)
{
  return node->name != NULL ? g_strdup (node->name) : spell_number (node->number);
}

char *
ta_typed_node_format_leaf (const TaTypedNode *leaf)
{
  const char *text = leaf->value_text;

  if (text == NULL)
    return ta_format_in_full (leaf->value);
  return *text == '-' ? g_strconcat ("−", text + 1, NULL) : g_strdup (text);
}

gboolean
ta_typed_is_word_character (gunichar character, gboolean first)
{
  return g_unichar_isalpha (character) || character == '_' ||
         (!first && (g_unichar_isalnum (character) || g_unichar_ismark (character) ||
                     character == '\'' || character == 0x2032 /* A prime. */));
}

static void
append_name (GString *text, const char *name)
{
  gboolean plain = TRUE;

  for (const char *at = name; *at != '\0'; at = g_utf8_next_char (at))
    plain &= ta_typed_is_word_character (g_utf8_get_char (at), at == name);
  g_string_append_printf (text, plain ? "%s=" : "\"%s\"=", name);
}

static void
append_node (GString *text, const TaTypedNode *node)
{
  const TaTypedNode *child = node + 1;

  if (node->name != NULL)
    append_name (text, node->name);
  if (node->kind == TA_NODE_LEAF) {
    g_autofree char *value = ta_format_exact (node->value);

    g_string_append (text, node->value_text != NULL ? node->value_text : value);
    return;
  }
  g_string_append (text, ta_typed_kind_word (node->kind));
  for (guint i = 0; i < node->n_children; i++, child += child->size) {
    g_string_append_c (text, i == 0 ? '(' : ',');
    if (child->odds_text != NULL)
      g_string_append_printf (text, "%s%s: ", i > 0 ? " " : "", child->odds_text);
    append_node (text, child);
  }
  g_string_append_c (text, ')');
}

char *
ta_typed_node_print (const TaTypedNode *node)
{
  GString *text = g_string_new (NULL);

  append_node (text, node);
  return g_string_free (text, FALSE);
}

char *
ta_typed_tree_print (const TaTypedNode *root)
{
  g_autofree char *text = ta_typed_node_print (root);

  return g_strconcat (text, root->keeps_ties ? " --ties keep" : "", NULL);
}

char *
ta_typed_tree_print_edited (GBytes *tree, guint leaf, const char *value)
{
  g_autofree TaTypedNode *nodes = g_memdup2 (ta_typed_tree_nodes (tree), g_bytes_get_size (tree));

  nodes[leaf].value_text = value;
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
