/* A script that is read from a file is dormant. This is where the window runs it, once the person
 * has agreed, so that it can play. The players are changed in place. */
#pragma once

#include <gtk/gtk.h>

#include "core/session.h"

/* TRUE if none of the players is dormant; any of them may be NULL. Otherwise it asks if need be,
 * wakes them on a thread, and then calls `retry`, a floating closure that may be NULL. It says so
 * if one cannot be woken. */
gboolean ta_wake_players (GtkWidget *widget, const TaGame *game, TaPlayer *const *players,
                          guint count, GClosure *retry);

/* Does that for whoever sits in this session or advises, while the page is on screen. A person who
 * has said no is asked again when they want the script to move. */
void ta_wake_seated (GtkWidget *page, TaSession *session);

/* Wakes those of the person's own players that may run, without a word. */
void ta_wake_own_players (const TaGame *game);
