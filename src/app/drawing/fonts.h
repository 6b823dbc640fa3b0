/* Loads the usual fonts and their letters while the window is idle.
 *
 * A font's first sentence takes several milliseconds, and the end of a game shows a few at once. */
#pragma once

void ta_load_fonts_when_idle (void);
