/* Step, play or pause, and the speed. It activates the page's actions game.step and game.play. */
#pragma once

#include "app/widgets/template.h"
#include "core/session.h"

#define TA_TYPE_TRANSPORT (ta_transport_get_type ())
G_DECLARE_FINAL_TYPE (TaTransport, ta_transport, TA, TRANSPORT, AdwBin)

void ta_transport_show_running (TaTransport *self, gboolean running);

/* The same for a session. Against a person an agent keeps a pace of its own, so there is no speed,
 * and it can be paused only on its own turn. */
void ta_transport_show_session (TaTransport *self, TaSession *session);

/* The seconds between moves that the remembered speed stands for. */
double ta_transport_interval (void);
