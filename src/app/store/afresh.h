/* For a shared computer: sets everything that is stored aside in one archive, and puts nothing, or
 * an earlier archive, in its place.
 *
 * Pages hold state that they would write back, so the running app only leaves a request, and starts
 * again. The exchange is made at the next start, before anything is loaded. If that is killed, the
 * start after it carries on. */
#pragma once

#include <glib.h>

#define TA_ARCHIVE_SUFFIX ".thinkaloud-archive"

/* `name` labels what is set aside, and may be "". `archive` is the path of the one to bring back,
 * or NULL to start afresh. Nothing is changed yet. */
gboolean ta_afresh_request (const char *name, const char *archive, GError **error);

/* By this process, which should then start again. */
gboolean ta_afresh_is_requested (void);

/* A few words on what was done. NULL if nothing was requested, or with an error, after which no
 * work is lost: it is in place, or set aside. */
char *ta_afresh_carry_out (GError **error);

typedef struct {
  char *path;
  char *name;
  GDateTime *date;
} TaSetAside;

/* Those on this computer, the latest first. */
GPtrArray *ta_afresh_list (void);
