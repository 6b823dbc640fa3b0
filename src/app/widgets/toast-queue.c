#include "app/widgets/toast-queue.h"

#include "app/widgets/object.h"

#if ADW_CHECK_VERSION(1, 8, 0) /* Or else compat/toast-queue.c stands in. */

#define PASSING_KEY "ta-passing-toast"

static void
forget (GObject *overlay, AdwToast *toast)
{
  if (g_object_get_data (overlay, PASSING_KEY) == toast)
    g_object_set_data (overlay, PASSING_KEY, NULL);
}

void
ta_queue_toast (AdwToastOverlay *overlay, AdwToast *toast)
{
  AdwToast *passing = g_object_get_data (G_OBJECT (overlay), PASSING_KEY);

  /* A new toast replaces the old one. In a queue, a toast would offer Undo long after the change,
   * when later work may depend on it. */
  if (passing != NULL)
    adw_toast_dismiss (passing);
  if (adw_toast_get_timeout (toast) > 0)
    g_object_set_data (G_OBJECT (overlay), PASSING_KEY, toast);
  ta_connect (toast, "dismissed", forget, overlay);
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_overlay_add_toast (overlay, toast);
}

void
ta_withdraw_page_toast (AdwToastOverlay *overlay)
{
  AdwToast *passing = g_object_get_data (G_OBJECT (overlay), PASSING_KEY);

  if (passing != NULL && g_object_get_data (G_OBJECT (passing), TA_TOAST_OUTLASTS_PAGE) == NULL)
    adw_toast_dismiss (passing);
}

#endif
