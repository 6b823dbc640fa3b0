#include "app/games/memory/turn-list.h"

#include <glib/gi18n.h>

#include "app/games/memory/drawing.h"
#include "app/games/memory/faces.h"
#include "app/widgets/announce.h"
#include "app/widgets/flow-box.h"
#include "games/memory/lapses.h"
#include "games/memory/themes.h"

#define MOST_MOVES 80
#define CARD_PIXELS 38

typedef struct {
  TaViewModel *view_model;
  TaMemoryBoard board; /* With the first card up. */
  int cards[2];
  guint played; /* The moves up to that card. */
} Turn;

static void
draw_cards (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Turn *turn = data;
  TaPalette palette = ta_palette_get ();

  for (int i = 0; i < 2; i++) {
    TaRect card = ta_rect_inset ((TaRect){ width / 2.0 + (i - 1) * height, 0, height, height }, 2);

    ta_memory_draw_paper (cr, card, &palette);
    ta_memory_draw_face (cr, ta_rect_scale (card, 0.8), &turn->board,
                         turn->board.faces[turn->cards[i]]);
  }
}

static void
go_back (const Turn *turn)
{
  if (turn->played < ta_match_get_length (ta_view_model_get_match (turn->view_model)))
    ta_session_seek (ta_view_model_get_session (turn->view_model), turn->played);
}

static gboolean
has_slip (const GArray *lapses, guint number)
{
  for (guint i = 0; i < lapses->len; i++)
    if (g_array_index (lapses, TaLapse, i).turn == number)
      return g_array_index (lapses, TaLapse, i).kind == TA_LAPSE_MISSED_PAIR;
  return FALSE;
}

static char *
describe (const Turn *turn, const char *caption, gboolean slipped)
{
  const TaMemoryBoard *board = &turn->board;

  /* Translators: a turn and its player, and then two pictures with the numbers of their cards */
  return g_strdup_printf (
      slipped ? _ ("%s: %s on card %d, %s on card %d. A slip")
              : _ ("%s: %s on card %d, %s on card %d"),
      caption, ta_memory_name_face (board, board->faces[turn->cards[0]]), turn->cards[0] + 1,
      ta_memory_name_face (board, board->faces[turn->cards[1]]), turn->cards[1] + 1);
}

/* Takes the turn. */
static GtkWidget *
new_button (Turn *turn, guint number, gboolean slipped)
{
  const char *player = ta_view_model_name_seat (turn->view_model, turn->board.turn);
  g_autofree char *caption = g_strdup_printf ("%u · %s", number, player);
  g_autofree char *spoken = describe (turn, caption, slipped);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "tooltip-text", spoken, NULL);
  GtkWidget *cards = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 2 * CARD_PIXELS,
                                   "content-height", CARD_PIXELS, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (cards), draw_cards, turn, g_free);
  gtk_box_append (GTK_BOX (box), cards);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", caption, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "max-width-chars", 13, NULL));
  ta_widget_set_spoken (button, spoken);
  ta_widget_set_class (button, "slipped", slipped);
  ta_widget_set_class (button, "paired",
                       turn->board.faces[turn->cards[0]] == turn->board.faces[turn->cards[1]]);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (go_back), turn);
  return button;
}

gboolean
ta_turn_list_fill (GtkFlowBox *box, TaViewModel *view_model, const GArray *lapses)
{
  const TaMatch *match = ta_view_model_get_match (view_model);
  guint number = 0;

  for (GtkWidget *old; (old = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL;)
    gtk_flow_box_remove (box, old);
  if (ta_match_get_length (match) > MOST_MOVES)
    return FALSE;
  for (guint played = 0; played < ta_match_get_length (match); played++) {
    Turn turn = { view_model, *ta_memory_board (&ta_match_get_step (match, played)->position),
                  .played = played };

    if (turn.board.up == TA_MEMORY_NO_CARD)
      continue;
    turn.cards[0] = (int) turn.board.up;
    turn.cards[1] = ta_memory_card_of (ta_match_get_play (match, played + 1).move);
    number++;
    ta_flow_box_append_button (
        box, new_button (g_memdup2 (&turn, sizeof turn), number, has_slip (lapses, number)));
  }
  return TRUE;
}
