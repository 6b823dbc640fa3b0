/* Meson compiles this once for the whole engine, which halves the time of a build. Each file still
 * includes what it uses: clang-tidy reads them without this. */
#include <json-glib/json-glib.h>
