/* Gives the style sheets the colours that cairo draws with, so that a word always has the colour of
 * the bar beside it, whatever accent the desktop has. */
#pragma once

/* Defines @for_color, @on_for_color and @against_color, and keeps them right in a dark style. Call
 * it once. */
void ta_share_palette_with_css (void);
