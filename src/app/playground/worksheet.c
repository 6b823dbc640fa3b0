#include "app/playground/worksheet.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

#include "app/drawing/picture.h"
#include "app/tree/drawing.h"
#include "search/steps.h"
#include "search/tree-words.h"
#include "search/typed-search.h"
#include "util/error.h"

/* Landscape, in points: the length of US Letter and the width of A4, so it prints on either. */
#define PAGE_WIDTH 792
#define PAGE_HEIGHT 595
#define MARGIN 40
#define TREE_HEIGHT 330
#define TREE_MARGIN 22
/* A smaller node has no room for handwriting. */
#define LEAST_SCALE 0.3
#define MOST_SCALE 1.3
#define MOST_NODES 200

typedef struct {
  cairo_t *cr;
  TaPalette palette;
  double y;
} Page;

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
  double scale = find_scale (scene->outline);

  cairo_save (page->cr);
  cairo_translate (page->cr, (PAGE_WIDTH - bounds.width * scale) / 2, page->y);
  cairo_scale (page->cr, scale, scale);
  cairo_translate (page->cr, -bounds.x, -bounds.y);
  ta_tree_draw (page->cr, scene, &page->palette);
  cairo_restore (page->cr);
  page->y += bounds.height * scale;
}

static void
write_exercise (Page *page, TaTreeScene scene, GArray *steps)
{
  /* At the first step, nothing is known but the leaves. */
  scene.steps = steps;
  write_text (page, _ ("Alpha-Beta Pruning"), 20, TA_TEXT_BOLD);
  write_text (page,
              _ ("MAX ▲ takes its highest branch, MIN ▼ its lowest, and ● their average. Search "
                 "from left to right, and write each node’s value in it. α is what MAX is already "
                 "sure of, and β what MIN is. Cross out what is pruned, which happens when α ≥ β."),
              12, 0);
  draw_tree (page, &scene);
  write_blank (page, _ ("What is the value of the tree?"));
  write_blank (page, _ ("Which leaves are never read?"));
  write_blank (page, _ ("Your name"));
}

static void
write_key (Page *page, const TaTreeScene *scene, GArray *steps)
{
  g_autofree char *leaves = ta_typed_search_name_pruned (scene->tree, ta_tree_name_node);
  g_autofree char *value = ta_tree_format_value (scene->tree->root);
  g_autofree char *answer = NULL;

  answer = *leaves != '\0' ? g_strdup_printf (_ ("The value is %s. Never read: %s."), value, leaves)
                           : g_strdup_printf (_ ("The value is %s. Every leaf is read."), value);
  write_text (page, _ ("Answer Key"), 20, TA_TEXT_BOLD);
  write_text (page, answer, 12, TA_TEXT_BOLD);
  draw_tree (page, scene);
  for (guint i = 0; i < steps->len; i++) {
    const TaSearchStep *step = &g_array_index (steps, TaSearchStep, i);

    if (step->action == TA_ACTION_PRUNE) {
      g_autofree char *name = ta_tree_name_node (scene->tree, step->node);
      g_autofree char *reason = ta_tree_explain_cut (scene->tree, step->node);
      /* Translators: a node's letter, and a sentence with the reason */
      g_autofree char *line = g_strdup_printf (_ ("The cut in %s: %s"), name, reason);

      write_text (page, line, 11, 0);
    }
  }
}

static GBytes *
write_pages (const TaTreeScene *scene, GArray *steps)
{
  GByteArray *bytes = g_byte_array_new ();
  Page page = { ta_cairo_for (cairo_pdf_surface_create_for_stream (ta_append_to_bytes, bytes,
                                                                   PAGE_WIDTH, PAGE_HEIGHT)),
                ta_palette_for (FALSE, TRUE), MARGIN };

  write_exercise (&page, *scene, steps);
  turn_page (&page);
  write_key (&page, scene, steps);
  return ta_finish_bytes (page.cr, bytes);
}

GBytes *
ta_worksheet_make (GBytes *typed, GError **error)
{
  GBytes *pdf = NULL;

  if (ta_typed_tree_nodes (typed)->size <= MOST_NODES) {
    g_autoptr (TaTree) tree = ta_typed_search (typed, TRUE);
    g_autoptr (GArray) steps = ta_steps_new (tree);
    TaOutline *outline = ta_outline_new (tree->root, ta_tree_style (FALSE, FALSE));

    outline->style.most_unfolded = MOST_NODES;
    ta_outline_expand_all (outline, tree->root);
    ta_outline_lay_out (outline, NULL, -1);
    if (find_scale (outline) >= LEAST_SCALE)
      pdf = write_pages (&(TaTreeScene){ .tree = tree, .outline = outline, .selected = -1 }, steps);
    ta_outline_free (outline);
  }
  if (pdf == NULL)
    ta_fail (error, _ ("This tree is too large for a page, which holds about 40 leaves across "
                       "and 10 levels"));
  return pdf;
}
