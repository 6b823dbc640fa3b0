#include "games/memory/help.h"

/* An opponent with a better memory would say where cards are that the first one had forgotten. A
 * look at the faces is help too, and the view that shows them notes it. */
const TaHelpRules ta_memory_help = { .changing_player_helps = TRUE };
