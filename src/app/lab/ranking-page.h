/* Ranks a folder of scripts and presets on the same games. */
#pragma once

#include "app/widgets/template.h"
#include "core/game.h"

#define TA_TYPE_RANKING_PAGE (ta_ranking_page_get_type ())
G_DECLARE_FINAL_TYPE (TaRankingPage, ta_ranking_page, TA, RANKING_PAGE, AdwBin)

/* Lists what is in the folder, and runs none of it yet. The person can choose another game there.
 */
gboolean ta_ranking_page_open (GtkWidget *widget, const TaGame *game, const char *folder,
                               GError **error);
