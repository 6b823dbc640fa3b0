/* An illustrated button that opens a page. */
#pragma once

#include "app/widgets/template.h"

#define TA_TYPE_HOME_CARD (ta_home_card_get_type ())
G_DECLARE_FINAL_TYPE (TaHomeCard, ta_home_card, TA, HOME_CARD, GtkButton)

typedef enum {
  TA_HOME_CARD_LEAD, /* The one thing to do next, across the page. */
  TA_HOME_CARD_TALL, /* The picture is above the text, */
  TA_HOME_CARD_LOW,  /* or small and beside it. */
} TaHomeCardShape;

/* The texts are translated. Only the title is needed. */
typedef struct {
  const char *action;
  const char *target; /* NULL for an action that takes none. */
  const char *heading;
  const char *title;
  const char *idea;
  const char *pitch;
  GtkDrawingAreaDrawFunc draw;
  gconstpointer draw_data;
} TaHomeCardContent;

TaHomeCard *ta_home_card_new (TaHomeCardShape shape);
void ta_home_card_show (TaHomeCard *self, TaHomeCardContent content);

/* Frees the text. A share from 0 to 1 adds a bar to it, and −1 does not. */
void ta_home_card_show_progress (TaHomeCard *self, char *text, double share);
