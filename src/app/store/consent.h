/* The scripts that the person has written here, or has agreed to run. Each is known by a checksum,
 * so a script that differs in any way is another one.
 *
 * The list is outside the data folder. An archive from someone else can therefore not bring its own
 * consent along. */
#pragma once

#include <glib.h>

gboolean ta_consent_is_given (const char *source);
void ta_consent_give (const char *source);

/* For a text that keeps changing: replaces the consent that was last given under this name. NULL
 * only removes that. */
void ta_consent_renew (const char *name, const char *source);
