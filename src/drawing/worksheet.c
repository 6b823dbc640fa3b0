#include "drawing/worksheet.h"

#include <glib/gi18n.h>

#include "drawing/paper.h"
#include "drawing/tree-drawing.h"
#include "search/steps.h"
#include "search/tree-words.h"
#include "search/typed-search.h"
#include "util/error.h"

/* Landscape, in points: the length of US Letter and the width of A4, so it prints on either. */
#define PAGE_WIDTH 792
#define PAGE_HEIGHT 595
#define MARGIN 40
#define TREE_HEIGHT 340
#define BLANKS_HEIGHT 90
#define TREE_MARGIN 30
/* A smaller node has no room for handwriting. */
#define LEAST_SCALE 0.3
#define MOST_SCALE 1.3
#define MOST_NODES 200
/* Between the levels, with room for α and β. */
#define GAP_DOWN 50

typedef struct {
  cairo_t *cr;
  TaPalette palette;
  double y;
} Page;

typedef struct {
  TaTree *tree;
  GArray *steps;
  TaOutline *outline;
  char *label; /* Tells it from the other variants; NULL if there are none. */
} Exercise;

static void
turn_page (Page *page)
{
  cairo_show_page (page->cr);
  page->y = MARGIN;
}

static void
write_text (Page *page, const char *text, double size, TaTextFlags flags)
{
  if (page->y > PAGE_HEIGHT - MARGIN - size)
    turn_page (page);
  ta_set_colour (page->cr, page->palette.ink, 1);
  page->y += ta_draw_paragraph (page->cr, (TaRect){ MARGIN, page->y, PAGE_WIDTH - 2 * MARGIN },
                                text, size, flags) +
             size / 3;
}

static void
write_blank (Page *page, const char *question)
{
  page->y += 10;
  write_text (page, question, 12, 0);
  ta_set_colour (page->cr, page->palette.dim, 1);
  ta_draw_line (page->cr, PAGE_WIDTH * 0.42, page->y - 5, PAGE_WIDTH - MARGIN, page->y - 5, 0.5);
}

static double
find_scale (const TaOutline *outline)
{
  TaRect bounds = ta_rect_inset (outline->bounds, -TREE_MARGIN);

  return MIN (MOST_SCALE, MIN ((PAGE_WIDTH - MARGIN) / bounds.width, TREE_HEIGHT / bounds.height));
}

static void
draw_tree (Page *page, const TaTreeScene *scene)
{
  TaRect bounds = ta_rect_inset (scene->outline->bounds, -TREE_MARGIN);
  double scale = MIN (find_scale (scene->outline),
                      (PAGE_HEIGHT - MARGIN - BLANKS_HEIGHT - page->y) / bounds.height);

  cairo_save (page->cr);
  cairo_translate (page->cr, (PAGE_WIDTH - bounds.width * scale) / 2, page->y);
  cairo_scale (page->cr, scale, scale);
  cairo_translate (page->cr, -bounds.x, -bounds.y);
  ta_tree_draw (page->cr, scene, &page->palette);
  cairo_restore (page->cr);
  page->y += bounds.height * scale;
}

static void
write_title (Page *page, const char *title, const Exercise *exercise)
{
  ta_set_colour (page->cr, page->palette.ink, 1);
  if (exercise->label != NULL)
    ta_draw_text (page->cr, (TaRect){ PAGE_WIDTH / 2.0, page->y, PAGE_WIDTH / 2.0 - MARGIN, 28 },
                  exercise->label, 14, TA_TEXT_END | TA_TEXT_BOLD);
  write_text (page, title, 20, TA_TEXT_BOLD);
}

/* Only the rules that this tree needs, and exactly as the key follows them. */
static char *
tell_rules (const TaTree *tree)
{
  const TaTypedNode *nodes = ta_typed_search_node (tree->root);
  gboolean has_chance = FALSE, has_unknown = FALSE;
  GString *text = g_string_new (
      _ ("MAX ▲ takes its highest branch, and MIN ▼ its lowest. Search from left to right, and "
         "write each node’s value in it. α is what MAX is already sure of, and β what MIN is."));

  for (guint i = 0; i < nodes->size; i++) {
    has_chance |= nodes[i].kind == TA_NODE_CHANCE;
    has_unknown |= nodes[i].unknown;
  }
  g_string_append_printf (
      text, " %s",
      tree->keeps_ties
          ? _ ("Cross out what is pruned, which happens when α > β: a tie does not prune.")
          : _ ("Cross out what is pruned, which happens when α ≥ β."));
  if (has_chance)
    g_string_append_printf (
        text, " %s",
        _ ("Chance ● takes the average, weighted by the odds if they are given. It needs every "
           "branch exactly, so each of them starts afresh with α = −∞ and β = ∞."));
  if (has_unknown)
    g_string_append_printf (text, " %s", _ ("A leaf without a number could be anything."));
  return g_string_free (text, FALSE);
}

/* At the first step, nothing is known but the leaves. */
static TaTreeScene
first_scene (const Exercise *exercise)
{
  return (TaTreeScene){
    .tree = exercise->tree, .outline = exercise->outline, .selected = -1, .steps = exercise->steps
  };
}

static void
write_exercise (Page *page, const Exercise *exercise)
{
  g_autofree char *rules = tell_rules (exercise->tree);
  TaTreeScene scene = first_scene (exercise);

  write_title (page, _ ("Alpha-Beta Pruning"), exercise);
  write_text (page, rules, 11, 0);
  draw_tree (page, &scene);
  write_blank (page, _ ("What is the value of the tree?"));
  write_blank (page, _ ("Which leaves are never read?"));
  write_blank (page, _ ("Your name"));
  turn_page (page);
}

static void
write_key (Page *page, const Exercise *exercise)
{
  const TaTree *tree = exercise->tree;
  g_autofree char *leaves = ta_typed_search_name_pruned (tree, ta_tree_name_node);
  g_autofree char *value = ta_tree_format_value (tree->root);
  g_autofree char *answer = NULL;
  TaTreeScene scene = first_scene (exercise);

  answer = *leaves != '\0' ? g_strdup_printf (_ ("The value is %s. Never read: %s."), value, leaves)
                           : g_strdup_printf (_ ("The value is %s. Every leaf is read."), value);
  scene.now = exercise->steps->len - 1;
  scene.all_windows = TRUE;
  write_title (page, _ ("Answer Key"), exercise);
  write_text (page, answer, 12, TA_TEXT_BOLD);
  write_text (page, _ ("Under each node: α and β as the search enters it → as it leaves."), 11, 0);
  draw_tree (page, &scene);
  for (guint cut = 0; (cut = ta_steps_next_cut (exercise->steps, cut)) != 0;) {
    const TaTreeNode *node = g_array_index (exercise->steps, TaSearchStep, cut).node;
    g_autofree char *name = ta_tree_name_node (tree, node);
    g_autofree char *reason = ta_tree_explain_cut (tree, node);
    /* Translators: a node's letter, and a sentence with the reason */
    g_autofree char *line = g_strdup_printf (_ ("The cut in %s: %s"), name, reason);

    write_text (page, line, 10, 0);
  }
  turn_page (page);
}

static void
clear_exercise (gpointer data)
{
  Exercise *exercise = data;

  g_clear_pointer (&exercise->outline, ta_outline_free);
  g_clear_pointer (&exercise->steps, g_array_unref);
  g_clear_pointer (&exercise->tree, ta_tree_free);
  g_free (exercise->label);
}

static gboolean
prepare (Exercise *exercise, GBytes *typed, GError **error)
{
  if (ta_typed_tree_nodes (typed)->size <= MOST_NODES) {
    exercise->tree = ta_typed_search (typed, TRUE, error);
    if (exercise->tree == NULL)
      return FALSE;
    exercise->steps = ta_steps_new (exercise->tree);
    exercise->outline = ta_outline_new (exercise->tree->root, ta_tree_style (FALSE, FALSE));
    exercise->outline->style.most_unfolded = MOST_NODES;
    exercise->outline->style.gap_down = GAP_DOWN;
    ta_outline_expand_all (exercise->outline, exercise->tree->root);
    ta_outline_lay_out (exercise->outline, NULL, -1);
    if (find_scale (exercise->outline) >= LEAST_SCALE)
      return TRUE;
  }
  return ta_fail (error, _ ("This tree is too large for a page, which holds about 40 leaves across "
                            "and 10 levels"));
}

/* Four digits that differ between any two exams, as good as always. */
static guint
find_code (GBytes *const *trees, guint count)
{
  guint64 hash = 0;

  for (guint i = 0; i < count; i++) {
    g_autofree char *text = ta_typed_tree_print (ta_typed_tree_nodes (trees[i]));

    hash = ta_mix (hash + g_str_hash (text));
  }
  return 1000 + (guint) (hash % 9000);
}

GBytes *
ta_worksheet_make (GBytes *const *trees, guint count, TaSheets sheets, GError **error)
{
  g_autoptr (GArray) exercises = g_array_new (FALSE, TRUE, sizeof (Exercise));
  guint code = find_code (trees, count);
  GByteArray *bytes;
  Page page;

  g_array_set_clear_func (g_array_set_size (exercises, count), clear_exercise);
  for (guint i = 0; i < count; i++) {
    Exercise *exercise = &g_array_index (exercises, Exercise, i);

    if (!prepare (exercise, trees[i], error))
      return NULL;
    if (count > 1)
      /* Translators: on each page of an exam and of its key. The set is a code of four digits. */
      exercise->label = g_strdup_printf (_ ("Variant %u of set %u"), i + 1, code);
  }
  bytes = g_byte_array_new ();
  page =
      (Page){ ta_start_pdf (bytes, PAGE_WIDTH, PAGE_HEIGHT), ta_palette_for (FALSE, TRUE), MARGIN };
  for (guint i = 0; i < count && (sheets & TA_SHEETS_EXERCISES); i++)
    write_exercise (&page, &g_array_index (exercises, Exercise, i));
  for (guint i = 0; i < count && (sheets & TA_SHEETS_KEYS); i++)
    write_key (&page, &g_array_index (exercises, Exercise, i));
  return ta_finish_bytes (page.cr, bytes);
}
