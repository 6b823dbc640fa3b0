#include "drawing/slides.h"

#include <glib/gi18n.h>

#include "drawing/paper.h"
#include "search/steps.h"
#include "util/error.h"
#include "util/format.h"

/* 16 to 9, in points. */
#define WIDTH 960
#define HEIGHT 540
#define MARGIN 28
#define CODE_WIDTH 230
#define CODE_LINE 20
#define WORDS_HEIGHT 78
#define TREE_MARGIN 30
#define MOST_SCALE 1.4
/* A tree that would be drawn smaller than this shows only the branch that the search is in. */
#define LEAST_SCALE 0.3

struct TaSlides {
  TaTreeScene scene; /* At the step to draw next. */
  TaOutline *outline;
  gboolean whole;
  GArray *code;
  GByteArray *bytes;
  cairo_t *cr;
};

static const TaRect tree_area = { MARGIN / 2.0, MARGIN / 2.0, WIDTH - CODE_WIDTH - 2 * MARGIN,
                                  HEIGHT - WORDS_HEIGHT - 1.5 * MARGIN };

static double
find_scale (const TaOutline *outline)
{
  TaRect bounds = ta_rect_inset (outline->bounds, -TREE_MARGIN);

  return MIN (MOST_SCALE,
              ta_rect_fit (tree_area, bounds.width, bounds.height).width / bounds.width);
}

/* A whole tree is in the middle. One that grows and shrinks hangs from the top. */
static void
draw_tree (cairo_t *cr, const TaTreeScene *scene, gboolean whole, const TaPalette *palette)
{
  TaRect bounds = ta_rect_inset (scene->outline->bounds, -TREE_MARGIN);
  double scale = MIN (find_scale (scene->outline), whole ? MOST_SCALE : 0.8);

  cairo_save (cr);
  cairo_translate (cr, tree_area.x + (tree_area.width - bounds.width * scale) / 2,
                   tree_area.y + (whole ? (tree_area.height - bounds.height * scale) / 2 : 0));
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -bounds.x, -bounds.y);
  ta_tree_draw (cr, scene, palette);
  cairo_restore (cr);
}

static void
draw_code (cairo_t *cr, GArray *code, const TaSearchStep *step, const TaPalette *palette)
{
  TaRect row = { WIDTH - MARGIN - CODE_WIDTH,
                 tree_area.y + (tree_area.height - code->len * CODE_LINE) / 2, CODE_WIDTH,
                 CODE_LINE };

  for (guint i = 0; i < code->len; i++) {
    const TaCodeLine *line = &g_array_index (code, TaCodeLine, i);
    gboolean lit = ta_step_lights (step, line);
    double indent = 6 + 12 * line->indent;

    if (lit)
      ta_fill_rounded (cr, row, 4, palette->accent);
    ta_set_colour (cr, lit ? palette->on_accent : palette->dim, 1);
    ta_draw_text (cr, (TaRect){ row.x + indent, row.y, row.width - indent - 4, row.height },
                  _ (line->text), 13, TA_TEXT_START);
    row.y += CODE_LINE;
  }
}

static void
draw_words (cairo_t *cr, const TaTreeScene *scene, const TaPalette *palette)
{
  g_autofree char *narration =
      ta_step_narrate (scene->tree, &g_array_index (scene->steps, TaSearchStep, scene->now));
  g_autofree char *number = ta_format_number (scene->now + 1);
  g_autofree char *total = ta_format_number (scene->steps->len);
  g_autofree char *counter = g_strdup_printf (_ ("Step %s of %s"), number, total);
  TaRect at = { MARGIN, HEIGHT - MARGIN - WORDS_HEIGHT, WIDTH - 2 * MARGIN, 18 };

  ta_set_colour (cr, palette->dim, 1);
  ta_draw_text (cr, at, counter, 13, TA_TEXT_START);
  at.y += at.height + 4;
  ta_set_colour (cr, palette->ink, 1);
  ta_draw_paragraph (cr, at, narration, 21, 0);
}

TaSlides *
ta_slides_new (const TaTree *tree, GArray *steps, const TaTreeBoards *boards, GError **error)
{
  TaSlides *self;

  if (steps->len > TA_MAX_SLIDES) {
    g_autofree char *count = ta_format_number (steps->len);

    return ta_fail_null (
        error,
        _ ("This search has %s steps, and slides are made for at most %d: take a smaller "
           "tree or depth"),
        count, TA_MAX_SLIDES);
  }
  self = g_new0 (TaSlides, 1);
  self->whole = boards == NULL || boards->view == NULL;
  self->outline = ta_outline_new (tree->root, ta_tree_style (!self->whole, TRUE));
  self->scene = (TaTreeScene){ .tree = tree, .outline = self->outline, .steps = steps };
  if (self->whole) {
    self->outline->style.most_unfolded = G_MAXUINT;
    ta_outline_expand_all (self->outline, tree->root);
    ta_outline_lay_out (self->outline, NULL, -1);
    self->whole = find_scale (self->outline) >= LEAST_SCALE;
    self->outline->style = ta_tree_style (FALSE, TRUE);
  } else {
    self->scene.boards = *boards;
  }
  self->code = ta_steps_list_code (tree, steps);
  self->bytes = g_byte_array_new ();
  self->cr = ta_start_pdf (self->bytes, WIDTH, HEIGHT);
  return self;
}

double
ta_slides_draw_next (TaSlides *self)
{
  TaTreeScene *scene = &self->scene;
  const TaSearchStep *step = &g_array_index (scene->steps, TaSearchStep, scene->now);
  TaPalette palette = ta_palette_for (FALSE, FALSE);

  if (!self->whole) {
    ta_outline_reveal (self->outline, step->node, TRUE);
    ta_outline_lay_out (self->outline, step->node, scene->now);
  }
  scene->selected = ta_outline_find (self->outline, step->node);
  draw_tree (self->cr, scene, self->whole, &palette);
  draw_code (self->cr, self->code, step, &palette);
  draw_words (self->cr, scene, &palette);
  cairo_show_page (self->cr);
  scene->now++;
  return (double) scene->now / scene->steps->len;
}

GBytes *
ta_slides_finish (TaSlides *self)
{
  GBytes *pdf = ta_finish_bytes (self->cr, self->bytes);

  ta_outline_free (self->outline);
  g_array_unref (self->code);
  g_free (self);
  return pdf;
}

GBytes *
ta_slides_make (const TaTree *tree, GArray *steps, GError **error)
{
  TaSlides *self = ta_slides_new (tree, steps, NULL, error);

  while (self != NULL && self->scene.now < steps->len)
    ta_slides_draw_next (self);
  return self != NULL ? ta_slides_finish (self) : NULL;
}
