/* An illustrated button that opens a page. */
#pragma once

#include "app/widgets/template.h"

#define TA_TYPE_HOME_CARD (ta_home_card_get_type ())
G_DECLARE_FINAL_TYPE (TaHomeCard, ta_home_card, TA, HOME_CARD, GtkButton)

typedef struct {
  const char *page;
  const char *title;
  const char *idea;
  const char *pitch;
  GtkDrawingAreaDrawFunc draw;
  gconstpointer draw_data;
} TaHomeCardContent;

GtkWidget *ta_home_card_new (TaHomeCardContent content);
