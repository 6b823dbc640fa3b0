/* What newer GTK and libadwaita do by themselves for screen readers, large text and speed. */
#pragma once

#include <adwaita.h>

/* From now on, mends each of their widgets as it appears. Call it once. */
#if GTK_CHECK_VERSION(4, 12, 0) && ADW_CHECK_VERSION(1, 4, 0)
#define ta_mend_old_widgets() ((void) 0)
#else
void ta_mend_old_widgets (void);
#endif
