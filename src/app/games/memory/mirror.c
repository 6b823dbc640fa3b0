#include "app/games/memory/mirror.h"

#include <glib/gi18n.h>

#include "app/games/memory/drawing.h"
#include "app/games/memory/faces.h"
#include "games/memory/themes.h"
#include "util/text.h"

#define WIDEST_CARD 1.7

static char *
tell_sighting (const TaMemoryMirror *mirror, int card, gboolean has_room)
{
  const TaSighting *sighting = &mirror->sightings.cards[card];

  if (sighting->face == 0 || sighting->shown_by == TA_SHOWN_BEFORE_START)
    return g_strdup ("");
  return g_strdup_printf (has_room ? _ ("seen in turn %u") : _ ("turn %u"), sighting->turn);
}

/* Stands for a face that the agent has in mind, and the person may not see. */
static void
draw_thought_bubble (cairo_t *cr, TaRect area, double opacity)
{
  static const double puffs[][3] = { { 0.4, 0.34, 0.19 },  { 0.62, 0.3, 0.2 },
                                     { 0.78, 0.45, 0.15 }, { 0.58, 0.52, 0.17 },
                                     { 0.33, 0.5, 0.14 },  { 0.26, 0.76, 0.06 },
                                     { 0.14, 0.89, 0.04 } };
  TaRect square = ta_rect_scale (ta_rect_fit (area, 1, 1), 0.8);

  for (guint i = 0; i < G_N_ELEMENTS (puffs); i++)
    ta_path_circle (cr, square.x + puffs[i][0] * square.width,
                    square.y + puffs[i][1] * square.height, puffs[i][2] * square.width);
  ta_set_colour (cr, ta_colour (0x1c71d8, 1), opacity);
  cairo_fill (cr);
}

static void
draw_face (cairo_t *cr, TaRect area, const TaMemoryMirror *mirror, int card, double opacity)
{
  cairo_save (cr);
  cairo_rectangle (cr, area.x, area.y - 2, area.width, area.height + 4);
  cairo_clip (cr);
  cairo_push_group (cr);
  ta_memory_draw_face (cr, area, &mirror->board, mirror->recollection.faces[card]);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, opacity);
  cairo_restore (cr);
}

static void
draw_known (cairo_t *cr, TaRect rect, const TaMemoryMirror *mirror, int card,
            const TaPalette *palette)
{
  g_autofree char *sighting = tell_sighting (mirror, card, rect.width > 60);
  double strength = mirror->recollection.strengths[card];
  double line = MIN (rect.height * 0.3, 16);
  TaRect picture = { rect.x, rect.y + 3, rect.width, rect.height - line - 7 };

  ta_memory_draw_paper (cr, rect, palette);
  if (mirror->shows_faces)
    draw_face (cr, picture, mirror, card, 0.1 + 0.9 * strength);
  else
    draw_thought_bubble (cr, picture, 0.1 + 0.9 * strength);
  ta_set_colour (cr, ta_colour (0x2b2533, 1), 1);
  ta_draw_text (cr, (TaRect){ rect.x + 2, rect.y + rect.height - line - 4.5, rect.width - 4, line },
                sighting, line * 0.8, 0);
}

/* An outline of the card that was there, with the turn in which it went. */
static void
draw_forgotten (cairo_t *cr, TaRect rect, const TaMemoryMirror *mirror, int card,
                const TaPalette *palette)
{
  const TaLoss *loss = &mirror->losses.cards[card];
  g_autofree char *when =
      /* Translators: follows "forgotten" */
      loss->cause == TA_LOSS_FADED ? g_strdup_printf (_ ("end of turn %u"), loss->turn - 1)
                                   : g_strdup_printf (_ ("in turn %u"), loss->turn);
  double line = MIN (rect.height * 0.3, 16);
  gboolean is_marked = card == mirror->marked_loss;

  cairo_save (cr);
  cairo_set_dash (cr, (double[]){ 4, 3 }, 2, 0);
  ta_stroke_rounded (cr, ta_rect_inset (rect, 1), 6, is_marked ? palette->rival : palette->dim,
                     is_marked ? 2 : 1);
  cairo_restore (cr);
  ta_set_colour (cr, palette->ink, 1);
  /* Translators: on a small card that the agent no longer knows */
  ta_draw_text (cr, (TaRect){ rect.x + 3, rect.y + (rect.height - line) / 2, rect.width - 6, line },
                _ ("forgotten"), line * 0.8, TA_TEXT_BOLD);
  ta_set_colour (cr, palette->dim, 1);
  ta_draw_text (cr, (TaRect){ rect.x + 3, rect.y + rect.height - line - 3, rect.width - 6, line },
                when, line * 0.8, 0);
}

static void
mark_pair (cairo_t *cr, TaRect rect, int mate, const TaPalette *palette)
{
  g_autofree char *text = g_strdup_printf ("↔%d", mate + 1);
  TaRect tag = { rect.x + rect.width - 26, rect.y - 1, 27, 14 };

  ta_stroke_rounded (cr, rect, 6, palette->rival, 2.5);
  ta_fill_rounded (cr, tag, 6, palette->rival);
  ta_set_colour (cr, palette->on_accent, 1);
  ta_draw_text (cr, tag, text, 11, TA_TEXT_BOLD);
}

void
ta_memory_draw_mirror (cairo_t *cr, TaRect area, const TaMemoryMirror *mirror,
                       const TaPalette *palette)
{
  const TaMemoryBoard *board = &mirror->board;

  for (int card = 0; card < ta_memory_count_cards (board); card++) {
    TaRect rect = ta_memory_card_rect (board, area, WIDEST_CARD, card);
    g_autofree char *number = g_strdup_printf ("%d", card + 1);
    gboolean known = mirror->recollection.faces[card] != 0;
    gboolean lost = mirror->losses.cards[card].cause != TA_LOSS_NONE;

    if (board->states[card] == TA_CARD_TAKEN)
      continue;
    if (known)
      draw_known (cr, rect, mirror, card, palette);
    else if (lost)
      draw_forgotten (cr, rect, mirror, card, palette);
    else
      ta_memory_draw_blank_back (cr, rect, board);
    ta_set_colour (cr,
                   known  ? ta_colour (0x2b2533, 0.8F)
                   : lost ? palette->dim
                          : ta_colour (0xffffff, 1),
                   1);
    ta_draw_text (cr, (TaRect){ rect.x + 4, rect.y + 2, rect.width, 13 }, number, 11,
                  TA_TEXT_START | TA_TEXT_BOLD);
  }
  for (int card = 0; mirror->shows_faces && card < ta_memory_count_cards (board); card++) {
    int mate = ta_memory_find_mate (mirror->recollection.faces, card);

    if (mate != TA_MEMORY_NO_CARD)
      mark_pair (cr, ta_memory_card_rect (board, area, WIDEST_CARD, card), mate, palette);
  }
}

char *
ta_memory_describe_mirror (const TaMemoryMirror *mirror)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (int card = 0; card < TA_MEMORY_MAX_CARDS; card++) {
    int face = mirror->recollection.faces[card];
    g_autofree char *number = g_strdup_printf ("%d", card + 1);

    if (face != 0)
      ta_text_append_item (list, number);
    if (face != 0 && mirror->shows_faces)
      g_string_append_printf (list, " %s", ta_memory_name_face (&mirror->board, face));
  }
  return list->len > 0 ? g_strdup_printf (_ ("Remembered cards: %s"), list->str)
                       : g_strdup (_ ("No cards remembered"));
}

char *
ta_memory_describe_loss (const TaMemoryMirror *mirror, int card)
{
  return ta_memory_tell_loss (
      &mirror->losses, card,
      mirror->shows_faces ? ta_memory_name_face (&mirror->board, mirror->board.faces[card]) : NULL);
}

char *
ta_memory_describe_losses (const TaMemoryMirror *mirror)
{
  GString *text = g_string_new (NULL);

  for (int card = 0; card < TA_MEMORY_MAX_CARDS; card++) {
    if (mirror->losses.cards[card].cause != TA_LOSS_NONE) {
      g_autofree char *sentence = ta_memory_describe_loss (mirror, card);

      g_string_append_printf (text, "%s\n", sentence);
    }
  }
  return g_string_free (text, FALSE);
}
