/* Sets of rooms, a bit for each, in the user's language. */
#pragma once

#include <glib.h>

/* "3", "3 or 9", "3, 6 or 9". The set is not empty. */
char *ta_rooms_name_any (guint rooms);
/* The same with "and". */
char *ta_rooms_name_all (guint rooms);
