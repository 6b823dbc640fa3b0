/* The figures in a lesson's text, such as {move}, {value up depth=2}, {mean B} or the ratio
 * {positions depth=3 / positions depth=2}. The engine fills them in, so none can go stale. */
#pragma once

#include "lessons/measures.h"
#include "lessons/workings.h"

/* These check how figures are written, without working them out. */
gboolean ta_figures_check (const char *text, const TaExhibit *exhibit, GError **error);
gboolean ta_figure_check_number (const char *text, const TaExhibit *exhibit, GError **error);

char *ta_figures_fill (const char *text, TaWorkings *workings, GError **error);

/* The text is one figure with no braces, and has been checked to be a number. */
gboolean ta_figure_count (const char *text, TaWorkings *workings, TaAmount *amount, GError **error);
