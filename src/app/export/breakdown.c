#include "app/export/breakdown.h"

#include <glib/gi18n.h>

#include "app/panel/move-row.h"
#include "app/panel/plan.h"
#include "app/panel/term-row.h"
#include "app/widgets/meter.h"
#include "core/reasons.h"
#include "util/format.h"

#define WIDTH 800
#define MOST_HEIGHT 1600
#define MARGIN 24
#define ROW 30
#define TEXT_SIZE 17
#define MOST_MOVES 6
#define SMALL_TEXT_SIZE 13
#define STEP_HEIGHT 130

/* The columns of a row. */
enum {
  NAME,
  OURS,
  BAR,
  THEIRS,
  VERDICT,
};

typedef struct {
  cairo_t *cr;
  TaPalette palette;
  double y;
} Sheet;

static TaRect
locate (const Sheet *sheet, int first, int last)
{
  static const double edges[] = { MARGIN, 225, 310, 520, 630, WIDTH - MARGIN };

  return (TaRect){ edges[first], sheet->y, edges[last + 1] - edges[first], ROW };
}

static TaRect
locate_bar (const Sheet *sheet, int first, int last)
{
  return ta_rect_inset (locate (sheet, first, last), 8);
}

/* Takes the text. */
static void
write_cell (const Sheet *sheet, int column, char *text, TaColour colour, TaTextFlags flags)
{
  ta_set_colour (sheet->cr, colour, 1);
  ta_draw_text (sheet->cr, locate (sheet, column, column), text, TEXT_SIZE,
                flags | (column == NAME || column == THEIRS ? TA_TEXT_START : TA_TEXT_END));
  g_free (text);
}

static void
write_paragraph (Sheet *sheet, const char *text, TaColour colour, double size, TaTextFlags flags)
{
  ta_set_colour (sheet->cr, colour, 1);
  sheet->y += ta_draw_paragraph (sheet->cr, locate (sheet, NAME, VERDICT), text, size, flags) + 8;
}

static void
draw_plan (Sheet *sheet, const TaGameView *view, const TaShortPlan *plan, const TaShortPlan *other)
{
  TaRect all = locate (sheet, OURS, VERDICT);
  double width = all.width / TA_PLAN_STEPS;
  double height = MIN (STEP_HEIGHT, (width - ROW) / ta_short_plan_board_shape (view));

  for (guint step = 0; step < plan->count; step++) {
    const TaShortStep *shown = &plan->steps[step];
    TaRect board = { all.x + step * width, all.y, width - ROW, height };
    g_autofree char *move = ta_game_view_label_move (view, &shown->before, shown->move);

    ta_short_plan_draw_step (sheet->cr, board, view, plan, other, step, &sheet->palette);
    ta_set_colour (sheet->cr, sheet->palette.ink, 1);
    ta_draw_text (sheet->cr, (TaRect){ board.x, board.y + height, board.width, ROW }, move,
                  TEXT_SIZE, 0);
    if (step > 0)
      ta_draw_text (sheet->cr, (TaRect){ board.x - ROW, board.y, ROW, height },
                    ta_short_plan_skips_to (plan, step) ? "…" : "›", TEXT_SIZE, 0);
  }
  sheet->y += (height - ROW) / 2;
  write_cell (sheet, NAME, g_strdup (plan->is_rival ? _ ("Instead") : _ ("Its plan")),
              plan->is_rival ? sheet->palette.rival : sheet->palette.accent, TA_TEXT_BOLD);
  sheet->y = all.y + height + ROW + 6;
}

static void
draw_plans (Sheet *sheet, const TaGameView *view, const TaExplanation *explanation,
            const TaCandidate *rival)
{
  TaShortPlan ours =
      ta_short_plan (explanation, ta_explanation_find (explanation, explanation->move));
  TaShortPlan theirs = ta_short_plan (explanation, rival);

  draw_plan (sheet, view, &ours, &theirs);
  if (rival != NULL)
    draw_plan (sheet, view, &theirs, &ours);
}

static void
draw_moves (Sheet *sheet, const TaGameView *view, const TaExplanation *explanation)
{
  for (guint place = 0;
       place < MIN (explanation->n_candidates, MAX (view->moves_listed, MOST_MOVES)); place++) {
    const TaCandidate *candidate = &explanation->candidates[place];
    gboolean chosen = candidate->move == explanation->move;
    TaTextFlags flags = chosen ? TA_TEXT_BOLD : 0;

    write_cell (sheet, NAME,
                ta_game_view_label_move (view, &explanation->question.position, candidate->move),
                sheet->palette.ink, flags);
    ta_meter_draw_length (sheet->cr, locate_bar (sheet, OURS, BAR),
                          ta_explanation_bar (explanation, candidate), chosen, &sheet->palette);
    write_cell (sheet, THEIRS, g_strdup (ta_describe_margin (explanation, candidate)),
                sheet->palette.ink, flags);
    write_cell (sheet, VERDICT, ta_describe_gap (explanation, candidate), sheet->palette.ink,
                flags);
    sheet->y += ROW;
  }
}

static void
write_values (Sheet *sheet, const TaExplanation *explanation, const TaCandidate *rival, double ours,
              double theirs, TaTextFlags flags)
{
  double lead = ta_value_lead (ours, theirs);
  char *our_text, *their_text;

  ta_format_apart (ours, theirs, &our_text, &their_text);
  write_cell (sheet, OURS, our_text, sheet->palette.ink, flags);
  if (rival != NULL) {
    write_cell (sheet, THEIRS, their_text, sheet->palette.ink, flags);
    write_cell (sheet, VERDICT, ta_describe_lead (explanation, rival, lead),
                lead == 0  ? sheet->palette.dim
                : lead > 0 ? sheet->palette.accent
                           : sheet->palette.rival,
                flags);
  } else {
    g_free (their_text);
  }
  sheet->y += ROW;
}

/* Count × weight, under the values that they make. `theirs` is NULL without a rival. */
static void
write_products (Sheet *sheet, const TaTerm *term, const TaShare *ours, const TaShare *theirs)
{
  g_autofree char *our_text = ta_share_describe (term, ours);
  g_autofree char *their_text = theirs != NULL ? ta_share_describe (term, theirs) : NULL;

  sheet->y -= ROW / 3.0;
  ta_set_colour (sheet->cr, sheet->palette.dim, 1);
  ta_draw_text (sheet->cr, locate (sheet, NAME, OURS), our_text, SMALL_TEXT_SIZE, TA_TEXT_END);
  if (their_text != NULL)
    ta_draw_text (sheet->cr, locate (sheet, THEIRS, VERDICT), their_text, SMALL_TEXT_SIZE,
                  TA_TEXT_START);
  sheet->y += ROW * 0.9;
}

static void
draw_terms (Sheet *sheet, const TaGameView *view, const TaExplanation *explanation,
            const TaCandidate *rival)
{
  const TaCandidate *chosen = &explanation->candidates[0];
  const TaCandidate *other = rival != NULL ? rival : chosen;
  const TaPosition *position = &explanation->question.position;
  double scale = G_MINDOUBLE;

  for (guint term = 0; term < explanation->n_terms; term++)
    scale =
        fmax (scale, fabs (chosen->shares[term].contribution - other->shares[term].contribution));
  write_cell (sheet, OURS, ta_game_view_label_move (view, position, chosen->move),
              sheet->palette.accent, TA_TEXT_BOLD);
  if (rival != NULL)
    write_cell (sheet, THEIRS, ta_game_view_label_move (view, position, rival->move),
                sheet->palette.rival, TA_TEXT_BOLD);
  sheet->y += ROW;
  for (guint term = 0; term < explanation->n_terms; term++) {
    const TaShare *ours = &chosen->shares[term], *theirs = &other->shares[term];

    if (!ta_term_has_a_say (&explanation->terms[term], ours))
      continue;
    write_cell (sheet, NAME,
                ta_describe_term (explanation, &explanation->terms[term], ours, theirs),
                sheet->palette.ink, 0);
    if (rival != NULL)
      ta_meter_draw_balance (sheet->cr, locate_bar (sheet, BAR, BAR),
                             ta_value_lead (ours->contribution, theirs->contribution) / scale,
                             &sheet->palette);
    write_values (sheet, explanation, rival, ours->contribution, theirs->contribution, 0);
    if (ta_term_is_a_product (&explanation->terms[term], ours))
      write_products (sheet, &explanation->terms[term], ours, rival != NULL ? theirs : NULL);
  }
  ta_set_colour (sheet->cr, sheet->palette.line, 1);
  ta_draw_line (sheet->cr, MARGIN, sheet->y, WIDTH - MARGIN, sheet->y, 1);
  write_cell (sheet, NAME, g_strdup (_ ("Total")), sheet->palette.ink, TA_TEXT_BOLD);
  write_values (sheet, explanation, rival, chosen->value, other->value, TA_TEXT_BOLD);
}

TaPicture *
ta_picture_breakdown (const TaGameView *view, const char *name, const TaExplanation *explanation,
                      const TaCandidate *rival)
{
  Sheet sheet = { .palette = ta_picture_palette (), .y = MARGIN };
  TaPicture *picture = ta_picture_new (WIDTH, MOST_HEIGHT, &sheet.cr);
  g_autofree char *speaker = explanation->depth > 0
                                 ? g_strdup_printf (_ ("%s, at depth %d"), name, explanation->depth)
                                 : g_strdup (name);
  g_autofree char *reason = rival == ta_explanation_usual_rival (explanation)
                                ? g_strdup (explanation->summary)
                                : ta_explanation_tell_against (explanation, rival->move);
  g_autofree char *foresight = ta_explanation_tell_foresight (explanation);

  write_paragraph (&sheet, speaker, sheet.palette.accent, TEXT_SIZE, TA_TEXT_BOLD);
  write_paragraph (&sheet, reason, sheet.palette.ink, 22, 0);
  if (ta_short_plan_is_shown (view, explanation))
    draw_plans (&sheet, view, explanation, rival);
  draw_moves (&sheet, view, explanation);
  if (foresight != NULL) {
    sheet.y += ROW / 3.0;
    write_paragraph (&sheet, foresight, sheet.palette.ink, TEXT_SIZE, 0);
  }
  if (explanation->n_terms > 0) {
    sheet.y += ROW / 2.0;
    draw_terms (&sheet, view, explanation, rival);
  }
  picture->height = MIN (sheet.y + MARGIN, MOST_HEIGHT);
  cairo_destroy (sheet.cr);
  return picture;
}
