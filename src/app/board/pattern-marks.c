#include "app/board/pattern-marks.h"

#include <glib/gi18n.h>

/* None is the colour of the rival, since a pattern belongs to both moves. */
static TaColour
colour_of (const TaTerm *term, const TaPalette *palette)
{
  static const guint32 colours[2][3] = { { 0x1c71d8, 0x813d9c, 0x1b7d4f },
                                         { 0x78aeed, 0xdc8add, 0x8ff0a4 } };

  return ta_colour (colours[palette->dark][(*term->letter - 'A') % 3], 1);
}

const TaTerm *
ta_find_pointed_pattern (TaViewModel *view_model, const TaExplanation *explanation)
{
  const TaPointing *pointing = ta_view_model_get_pointing (view_model);

  return explanation != NULL && pointing->kind == TA_POINTING_AT_TERM &&
                 pointing->term < explanation->n_terms &&
                 explanation->terms[pointing->term].letter != NULL
             ? &explanation->terms[pointing->term]
             : NULL;
}

void
ta_draw_pattern_letter (cairo_t *cr, TaRect rect, const TaTerm *term, const TaPalette *palette)
{
  ta_fill_rounded (cr, rect, rect.width, palette->surface);
  ta_fill_rounded (cr, ta_rect_inset (rect, rect.width / 16), rect.width,
                   colour_of (term, palette));
  ta_set_colour (cr, palette->on_accent, 1);
  ta_draw_text (cr, rect, _ (term->letter), rect.height * 0.66, TA_TEXT_BOLD);
}

/* Each pattern has a corner of its own, so that three can share a cell. */
static TaRect
place_letter (TaRect cell, const TaTerm *term)
{
  int corner = *term->letter - 'A';
  double shortest = MIN (cell.width, cell.height);
  double side = CLAMP (shortest * 0.36, MIN (shortest * 0.55, 15), 28);
  TaRect room = ta_rect_inset (cell, shortest > 60 ? 4 : 0);

  return (TaRect){ room.x + corner % 2 * (room.width - side),
                   room.y + (corner >= 2) * (room.height - side), side, side };
}

static void
single_out (cairo_t *cr, const TaTerm *term, const float *lit, const TaRect *cells, int n_cells,
            const TaPalette *palette)
{
  double side = MIN (cells->width, cells->height);

  for (int cell = 0; cell < n_cells; cell++)
    if (lit[cell] == 0)
      ta_path_rounded (cr, cells[cell], side / 10);
  ta_set_colour (cr, palette->surface, 0.6);
  cairo_fill (cr);
  for (int cell = 0; cell < n_cells; cell++)
    if (lit[cell] != 0)
      ta_stroke_rounded (cr, cells[cell], side / 10, colour_of (term, palette), MAX (side / 20, 3));
}

void
ta_draw_pattern_marks (cairo_t *cr, TaViewModel *view_model, const TaExplanation *explanation,
                       const TaRect *cells, int n_cells, const TaPalette *palette)
{
  const TaTerm *pointed = ta_find_pointed_pattern (view_model, explanation);

  if (explanation == NULL || !ta_view_model_get_lists_terms (view_model))
    return;
  for (guint i = 0; i < explanation->n_standings; i++) {
    const TaTerm *term = &explanation->terms[i];
    const float *lit = explanation->standings[i].cells;

    if (term->letter == NULL || (pointed != NULL && term != pointed))
      continue;
    if (term == pointed)
      single_out (cr, term, lit, cells, n_cells, palette);
    for (int cell = 0; cell < n_cells; cell++)
      if (lit[cell] != 0)
        ta_draw_pattern_letter (cr, place_letter (cells[cell], term), term, palette);
  }
}
