/* Step, play or pause, and the speed. It activates the page's actions game.step and game.play. */
#pragma once

#include "app/widgets/template.h"

#define TA_TYPE_TRANSPORT (ta_transport_get_type ())
G_DECLARE_FINAL_TYPE (TaTransport, ta_transport, TA, TRANSPORT, AdwBin)

void ta_transport_show_running (TaTransport *self, gboolean running);

/* Against a person, an agent keeps a pace of its own. */
void ta_transport_show_speed (TaTransport *self, gboolean shown);

/* The seconds between moves that the remembered speed stands for. */
double ta_transport_interval (void);
