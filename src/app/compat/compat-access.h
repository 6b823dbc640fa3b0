/* What newer GTK and libadwaita do by themselves for screen readers and for large text. */
#pragma once

/* From now on, mends each of their widgets as it appears. Call it once. */
void ta_mend_old_widgets (void);
