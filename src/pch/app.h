/* As engine.h, for the window. */
#include <adwaita.h>
#include <json-glib/json-glib.h>
