#include "app/games/2048/tile.h"

#include "games/2048/notation.h"

/* From cool to hot as the tiles grow. After the last, the strong colours come round again. */
static const guint32 colours[] = {
  0xffffff, 0xcfe3fa, 0x8fbdf3, 0x2f78d4, 0x137f91, 0x1f8a56, 0xf6d32d,
  0xffa348, 0xd4441c, 0xbb2a68, 0x8a3fa8, 0x54349c, 0x2b3a78,
};
static const guint32 first_colours_in_the_dark[] = { 0x596070, 0x46658f };

#define FIRST_STRONG 3
#define SMALLEST_TEXT 6.5

static TaColour
colour_of (int rank, gboolean dark)
{
  guint index = (guint) rank - 1;

  if (dark && index < G_N_ELEMENTS (first_colours_in_the_dark))
    return ta_colour (first_colours_in_the_dark[index], 1);
  if (index >= G_N_ELEMENTS (colours))
    index = FIRST_STRONG + (index - FIRST_STRONG) % (G_N_ELEMENTS (colours) - FIRST_STRONG);
  return ta_colour (colours[index], 1);
}

/* A number that would be too small to read is written as a power. */
static void
draw_number (cairo_t *cr, TaRect rect, int base, int rank)
{
  g_autofree char *digits = ta_2048_print_tile (base, rank);
  gsize length = strlen (digits);
  TaRect room = ta_rect_scale (rect, rect.width < 30 ? 0.94 : 0.84);
  double digit_width = room.width / (double) length;
  double size = rect.width * (rect.width < 30 ? 0.64 : 0.44);

  if (length > 7 || (length > 3 && digit_width < SMALLEST_TEXT)) {
    g_autofree char *power = g_strdup_printf ("%d<sup>%d</sup>", base, rank);

    ta_draw_text (cr, room, power, size, TA_TEXT_BOLD | TA_TEXT_MARKUP);
  } else {
    ta_draw_text (cr, room, digits, size, TA_TEXT_BOLD);
  }
}

void
ta_2048_draw_tile (cairo_t *cr, TaRect rect, int base, int rank, const TaPalette *palette)
{
  TaColour colour = colour_of (rank, palette->dark);
  gboolean is_light = 0.3 * colour.red + 0.6 * colour.green + 0.1 * colour.blue > 0.6;
  double rounding = rect.width * TA_2048_TILE_ROUNDING;
  TaRect shadow = { rect.x, rect.y + rect.height * 0.02, rect.width, rect.height };

  ta_fill_rounded (cr, shadow, rounding, ta_colour (0x000000, 0.16F));
  ta_fill_rounded (cr, rect, rounding, colour);
  if (palette->high_contrast)
    ta_stroke_rounded (cr, rect, rounding, palette->ink, MAX (rect.width * 0.015, 0.5));
  ta_set_colour (cr, ta_colour (is_light ? 0x1b2433 : 0xffffff, 1), 1);
  if (rect.width >= 9)
    draw_number (cr, rect, base, rank);
}
