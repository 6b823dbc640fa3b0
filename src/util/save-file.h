/* One file that is kept up to date without blocking the main thread. It is replaced atomically,
 * and never overwritten if it could not be read.
 *
 * Emits "trouble" (const char *sentence), when the user should be told. Of a failure to save they
 * are told once, however many files it hits. */
#pragma once

#include <gio/gio.h>

#include "util/disk.h"

#define TA_TYPE_SAVE_FILE (ta_save_file_get_type ())
G_DECLARE_FINAL_TYPE (TaSaveFile, ta_save_file, TA, SAVE_FILE, GObject)

typedef struct {
  /* NULL, with an error, if the bytes are damaged. */
  gpointer (*parse) (GBytes *bytes, gpointer owner, GError **error);
  /* A private copy of what is to be saved, which `print` then reads on another thread. */
  gpointer (*snapshot) (gpointer owner);
  char *(*print) (gconstpointer snapshot);
  GDestroyNotify free_snapshot;
} TaSaveFormat;

TaSaveFile *ta_save_file_new (const char *path, const TaSaveFormat *format, gpointer owner);

/* NULL if there is no usable file. A damaged one is set aside under another name. One from a
 * newer release stays as it is, and nothing is saved. */
gpointer ta_save_file_load (TaSaveFile *self);

/* Saves soon. */
void ta_save_file_touch (TaSaveFile *self);

/* Saves now what is unsaved. The owner calls this before it goes away. */
void ta_save_file_flush (TaSaveFile *self);
