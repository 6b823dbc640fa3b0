#include "app/games/memory/drawing.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/games/memory/faces.h"
#include "games/memory/game.h"
#include "games/memory/notation.h"
#include "games/memory/themes.h"
#include "games/memory/thought.h"

#define SMALLEST_WITH_NAME 56
#define SMALLEST_WITH_NUMBER 44
#define NARROWEST_CARD 0.82

TaRect
ta_memory_card_rect (const TaMemoryBoard *board, TaRect area, double widest, int card)
{
  int count = ta_memory_count_cards (board);
  int columns = ta_memory_count_columns (board);
  int rows = (count + columns - 1) / columns;
  int row = card / columns;
  double height = MIN (area.height / rows, area.width / columns / NARROWEST_CARD);
  double width = MIN (area.width / columns, height * widest);
  double across = card % columns - MIN (columns, count - row * columns) / 2.0;

  return ta_rect_inset ((TaRect){ area.x + area.width / 2 + across * width,
                                  area.y + area.height / 2 + (row - rows / 2.0) * height, width,
                                  height },
                        MIN (width, height) * 0.05);
}

static double
radius_of (TaRect rect)
{
  return MIN (rect.width, rect.height) * 0.12;
}

void
ta_memory_draw_paper (cairo_t *cr, TaRect rect, const TaPalette *palette)
{
  ta_fill_rounded (cr, rect, radius_of (rect), ta_colour (0xfdf6e7, 1));
  ta_stroke_rounded (cr, rect, radius_of (rect),
                     ta_colour (0x86542f, palette->high_contrast ? 1 : 0.45F), 1);
}

static void
draw_corner_number (cairo_t *cr, TaRect rect, int card)
{
  g_autofree char *number = g_strdup_printf ("%d", card + 1);

  ta_draw_text (
      cr,
      (TaRect){ rect.x + rect.width * 0.07, rect.y + 2, rect.width, MAX (rect.height * 0.14, 13) },
      number, MAX (rect.height * 0.1, 10), TA_TEXT_START);
}

static void
draw_front (cairo_t *cr, TaRect rect, const TaMemoryBoard *board, int card,
            const TaPalette *palette)
{
  gboolean named =
      MIN (rect.width, rect.height * NARROWEST_CARD) >= SMALLEST_WITH_NAME && board->theme != 0;
  TaRect picture = ta_rect_inset (rect, MIN (rect.width, rect.height) * 0.11);

  ta_memory_draw_paper (cr, rect, palette);
  picture.height -= named ? rect.height * 0.1 : 0;
  ta_memory_draw_face (cr, picture, board, board->faces[card]);
  ta_set_colour (cr, ta_colour (0x2b2533, 0.85F), 1);
  if (named)
    ta_draw_text (
        cr, (TaRect){ rect.x + 3, rect.y + rect.height * 0.79, rect.width - 6, rect.height * 0.18 },
        ta_memory_name_face (board, board->faces[card]), rect.height * 0.125, TA_TEXT_BOLD);
  if (rect.width >= SMALLEST_WITH_NUMBER && board->theme != 0)
    draw_corner_number (cr, rect, card);
}

/* The lines are cut to length here, since clipping them took most of a frame. */
static void
draw_lattice (cairo_t *cr, TaRect rect, double pitch)
{
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  ta_set_colour (cr, ta_colour (0xffffff, 0.13F), 1);
  cairo_set_line_width (cr, 1);
  for (int side = 0; side < 2; side++) {
    for (int line = -6; line < 4; line++) {
      double top = MAX (-line * pitch, 0), bottom = MIN (rect.width - line * pitch, rect.height);
      double across = line * pitch + top;

      if (top >= bottom)
        continue;
      cairo_move_to (cr, rect.x + (side == 0 ? across : rect.width - across), rect.y + top);
      cairo_rel_line_to (cr, side == 0 ? bottom - top : top - bottom, bottom - top);
    }
    cairo_stroke (cr);
  }
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_DEFAULT);
}

void
ta_memory_draw_blank_back (cairo_t *cr, TaRect rect, const TaMemoryBoard *board)
{
  static const guint32 colours[TA_MEMORY_THEMES + 1] = { 0x4a5568, 0x1f5fae, 0x1d6e48, 0x9c2f3d,
                                                         0x613583 };

  ta_fill_rounded (cr, rect, radius_of (rect), ta_colour (colours[board->theme], 1));
}

static void
draw_back (cairo_t *cr, TaRect rect, const TaMemoryBoard *board, int card, gboolean lit)
{
  g_autofree char *number = g_strdup_printf ("%d", card + 1);
  TaRect inner = ta_rect_inset (rect, rect.width * 0.08);

  ta_memory_draw_blank_back (cr, rect, board);
  if (lit)
    ta_fill_rounded (cr, rect, radius_of (rect), ta_colour (0xffffff, 0.16F));
  draw_lattice (cr, inner, rect.width / 4);
  ta_stroke_rounded (cr, inner, radius_of (inner) / 2, ta_colour (0xffffff, 0.45F), 1);
  ta_set_colour (cr, ta_colour (0xffffff, 1), 1);
  ta_draw_text (cr, inner, number, MAX (rect.height * 0.3, 12), TA_TEXT_BOLD);
}

/* Whether the agent that is thinking about this board no longer knows a card that was shown. */
static gboolean
is_forgotten (const TaScene *scene, int card)
{
  const TaExplanation *explanation =
      scene->view_model != NULL ? ta_view_model_get_current_explanation (scene->view_model) : NULL;
  const TaMemoryThought *thought = explanation != NULL ? ta_memory_thought (explanation) : NULL;

  return thought != NULL && explanation->question.knowledge != NULL &&
         thought->recollection.faces[card] == 0;
}

static void
label_forgotten (cairo_t *cr, TaRect rect, const TaMemoryBoard *board)
{
  TaRect band = { rect.x, rect.y + rect.height * 0.74, rect.width, rect.height * 0.26 };

  ta_memory_draw_blank_back (cr, band, board);
  ta_set_colour (cr, ta_colour (0xffffff, 1), 1);
  ta_draw_text (cr, ta_rect_inset (band, 1), _ ("forgotten"), band.height * 0.6, TA_TEXT_BOLD);
}

/* Face down, with its picture showing through and its number in a corner. */
static void
draw_seen (cairo_t *cr, TaRect rect, const TaScene *scene, int card, const TaPalette *palette)
{
  const TaMemoryBoard *board = ta_memory_board (scene->position);
  gboolean forgotten = is_forgotten (scene, card);
  g_autofree char *number = g_strdup_printf ("%d", card + 1);
  double line = CLAMP (rect.height * 0.24, 10, 18);

  ta_fill_rounded (cr, rect, radius_of (rect), ta_colour (0xd5d9e2, 1));
  cairo_save (cr);
  cairo_rectangle (cr, rect.x, rect.y, rect.width, rect.height);
  cairo_clip (cr);
  cairo_push_group (cr);
  ta_memory_draw_face (
      cr,
      ta_rect_scale ((TaRect){ rect.x, rect.y + line / 2, rect.width, rect.height - line / 2 },
                     0.75),
      board, board->faces[card]);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, forgotten ? 0.2 : palette->high_contrast ? 1 : 0.65);
  cairo_restore (cr);
  if (forgotten)
    label_forgotten (cr, rect, board);
  ta_set_colour (cr, ta_colour (0x2b2533, 1), 1);
  ta_draw_text (cr, (TaRect){ rect.x + 3, rect.y + 1, rect.width, line }, number, line * 0.85,
                TA_TEXT_START | TA_TEXT_BOLD);
}

/* A board can have dozens of these. They are so faint that rougher edges, which are quicker to
 * paint, do not show. */
static void
draw_taken (cairo_t *cr, TaRect rect, const TaMemoryBoard *board, int card,
            const TaPalette *palette)
{
  TaRect paper = ta_rect_scale (rect, 0.6);

  ta_set_colour (cr, palette->dim, 1);
  if (rect.width >= SMALLEST_WITH_NUMBER)
    draw_corner_number (cr, rect, card);
  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  cairo_set_tolerance (cr, 0.25);
  ta_stroke_rounded (cr, rect, radius_of (rect), palette->well, 2);
  if (board->faces[card] != 0) {
    cairo_rectangle (cr, paper.x - 2, paper.y - 2, paper.width + 4, paper.height + 4);
    cairo_clip (cr);
    cairo_push_group (cr);
    ta_memory_draw_paper (cr, paper, palette);
    ta_memory_draw_face (cr, ta_rect_scale (rect, 0.48), board, board->faces[card]);
    cairo_pop_group_to_source (cr);
    cairo_paint_with_alpha (cr, 0.35);
  }
  cairo_restore (cr);
}

/* From 0, face down, to 1. A turn's cards stay up for a while after it is over. */
static double
find_turning (const TaScene *scene, int card)
{
  const TaMemoryBoard *before = scene->before != NULL ? ta_memory_board (scene->before) : NULL;

  if (before != NULL && card == ta_memory_card_of (*scene->last_move) && scene->progress < 1)
    return scene->progress;
  if (before != NULL && (card == ta_memory_card_of (*scene->last_move) || card == before->up) &&
      before->up != TA_MEMORY_NO_CARD)
    return scene->progress < 1 ? 1 : scene->linger;
  return card == ta_memory_board (scene->position)->up;
}

static void
draw_card (cairo_t *cr, TaRect rect, const TaScene *scene, int card, double turning,
           const TaPalette *palette)
{
  const TaMemoryBoard *board = ta_memory_board (scene->position);
  double width = fabs (cos (turning * G_PI));

  if (width < 0.01)
    return;
  cairo_save (cr);
  cairo_translate (cr, rect.x + rect.width / 2, 0);
  cairo_scale (cr, width, 1);
  rect.x = -rect.width / 2;
  if (turning > 0.5)
    draw_front (cr, rect, board, card, palette);
  else if (board->states[card] == TA_CARD_TAKEN && (scene->before == NULL || scene->progress >= 1))
    draw_taken (cr, rect, board, card, palette);
  else
    draw_back (cr, rect, board, card, scene->view_model != NULL && scene->hover == card);
  cairo_restore (cr);
}

/* A lapse that is being replayed shows its card, and the mate if that had been seen. */
static gboolean
is_pointed_at (const TaScene *scene, int card)
{
  const TaMemoryBoard *board = ta_memory_board (scene->position);
  const TaPointing *pointing =
      scene->view_model != NULL ? ta_view_model_get_pointing (scene->view_model) : NULL;

  return pointing != NULL && pointing->kind == TA_POINTING_AT_MOVE &&
         board->states[card] == TA_CARD_SEEN &&
         board->faces[card] == board->faces[ta_memory_card_of (pointing->move)];
}

static void
draw_owners (cairo_t *cr, TaRect area, const TaScene *scene, const TaPalette *palette)
{
  const TaMatch *match = ta_view_model_get_match (scene->view_model);
  const TaMemoryBoard *board = ta_memory_board (scene->position);

  ta_set_colour (cr, palette->dim, 1);
  for (guint played = 0; played + (scene->before != NULL) < ta_match_get_cursor (match); played++) {
    const TaMemoryBoard *before = ta_memory_board (&ta_match_get_step (match, played)->position);
    const TaStep *next = ta_match_get_step (match, played + 1);
    int cards[] = { (int) before->up, ta_memory_card_of (next->play.move) };
    g_autofree char *winner =
        g_strconcat ("✓ ", ta_view_model_name_seat (scene->view_model, before->turn), NULL);

    for (int i = 0; i < 2 && ta_memory_board (&next->position)->states[cards[1]] == TA_CARD_TAKEN;
         i++) {
      TaRect rect = ta_memory_card_rect (board, area, TA_MEMORY_WIDEST_CARD, cards[i]);

      if (rect.width >= SMALLEST_WITH_NAME)
        ta_draw_text (
            cr,
            (TaRect){ rect.x + 3, rect.y + rect.height * 0.8, rect.width - 6, rect.height * 0.18 },
            winner, rect.height * 0.115, 0);
    }
  }
}

/* The card that the thinker would turn is marked only for a person, or while an agent is paused. */
static gboolean
shows_advice (TaViewModel *view_model)
{
  TaSession *session = ta_view_model_get_session (view_model);

  return ta_session_person_can_move (session) || !ta_session_is_running (session);
}

static gboolean
is_marked (const TaScene *scene, int card)
{
  if (scene->advice != NULL && ta_memory_card_of (*scene->advice) == card)
    return scene->view_model == NULL || shows_advice (scene->view_model);
  return scene->before == NULL && scene->last_move != NULL &&
         ta_memory_card_of (*scene->last_move) == card;
}

/* A second ring would make it look like half of a turned pair. */
static gboolean
is_students_answer (const TaScene *scene, int card)
{
  return scene->answer != NULL && ta_memory_card_of (*scene->answer) == card &&
         !is_marked (scene, card);
}

void
ta_memory_draw (cairo_t *cr, TaRect area, const TaScene *scene, const TaPalette *palette)
{
  const TaMemoryBoard *board = ta_memory_board (scene->position);

  for (int card = 0; card < ta_memory_count_cards (board); card++) {
    TaRect rect = ta_memory_card_rect (board, area, TA_MEMORY_WIDEST_CARD, card);
    gboolean pointed = is_pointed_at (scene, card);
    gboolean on_show =
        (scene->view_model == NULL || scene->shows_seen) && board->states[card] == TA_CARD_SEEN;
    gboolean was_taken =
        ta_memory_board (scene->before != NULL ? scene->before : scene->position)->states[card] ==
        TA_CARD_TAKEN;

    if (was_taken)
      draw_taken (cr, rect, board, card, palette);
    else if (on_show && scene->shows_seen && card != board->up)
      draw_seen (cr, rect, scene, card, palette);
    else
      draw_card (cr, rect, scene, card, pointed || on_show ? 1 : find_turning (scene, card),
                 palette);
    if (is_students_answer (scene, card))
      ta_draw_answer_badge (cr, rect.x + rect.width / 2, rect.y + rect.height * 0.84,
                            rect.width * 0.13);
    else if (pointed || is_marked (scene, card))
      ta_stroke_rounded (cr, ta_rect_inset (rect, -1.5), radius_of (rect) + 1,
                         scene->view_model != NULL && !pointed ? palette->ink : palette->rival,
                         3.5);
    /* Sets a dark ring off from a blue card. */
    if (is_marked (scene, card))
      ta_stroke_rounded (cr, ta_rect_inset (rect, 1), radius_of (rect) - 1, palette->surface, 2);
  }
  if (scene->view_model != NULL)
    draw_owners (cr, area, scene, palette);
}

void
ta_memory_draw_rules (cairo_t *cr, TaRect area, const TaPalette *palette)
{
  TaPosition position =
      ta_game_view_sample (ta_game_view_for (&ta_memory_game), "?,A,?,?,?,?,?,?,A,?");

  ta_memory_board (&position)->theme = 1;
  ta_memory_draw (cr, area, &(TaScene){ .position = &position }, palette);
}
