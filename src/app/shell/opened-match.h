/* A match from a file, the command line or Set Up Position, on a page beside the game in progress.
 * It is saved in Recent Work as it is played. */
#pragma once

#include "app/widgets/navigator.h"

/* What the setting "page" holds while such a page is on show. */
#define TA_OPENED_PAGE "opened"

/* What ta_navigator_open_match () does. A seed that was left unfinished goes on from there. */
void ta_opened_match_show (GtkWidget *window, TaMatch *match, const char *title);

/* If the file is a long match, opens it on a thread and returns TRUE. Its page tells of any damage.
 */
gboolean ta_opened_match_load_if_long (GtkWidget *window, const char *path, const char *title);

/* Goes on with a match of Recent Work, which then has a new entry in place of this one. */
gboolean ta_opened_match_resume (GtkWidget *window, const TaRecentEntry *entry, GError **error);

/* The same for the one that was on show last, if it can be read. */
void ta_opened_match_resume_last (GtkWidget *window);
