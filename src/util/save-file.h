/* One file that is kept up to date without blocking the main thread. It is replaced atomically,
 * and never overwritten if it could not be read. A save that fails is tried again until it works.
 *
 * Emits "saved" when the file has caught up, and "trouble" (const char *sentence) when the user
 * should be told. Of a failure to save they are told once, however many files it hits. */
#pragma once

#include <gio/gio.h>

#include "util/disk.h"

/* A longer file takes more than a frame or two to read. */
#define TA_MOST_QUICK_BYTES (256 << 10)

#define TA_TYPE_SAVE_FILE (ta_save_file_get_type ())
G_DECLARE_FINAL_TYPE (TaSaveFile, ta_save_file, TA, SAVE_FILE, GObject)

typedef struct {
  /* NULL, with an error, if the bytes are damaged. */
  gpointer (*parse) (GBytes *bytes, gpointer owner, GError **error);
  /* A private copy of what is to be saved, which `print` then reads on another thread. */
  gpointer (*snapshot) (gpointer owner);
  char *(*print) (gconstpointer snapshot); /* NULL if the snapshot is a GBytes already. */
  GDestroyNotify free_snapshot;
  /* In place of `parse` and `print`, for a file that can be large. Any thread may call them. What
   * is read is of the same type as a snapshot. */
  gpointer (*read) (FILE *file, gpointer owner, GCancellable *cancellable, GError **error);
  void (*write) (gconstpointer snapshot, FILE *file);
} TaSaveFormat;

/* With no path, it loads nothing and saves nothing. */
TaSaveFile *ta_save_file_new (const char *path, const TaSaveFormat *format, gpointer owner);

/* If another program changes the file, that is left as it is, and saving moves to this path. */
void ta_save_file_set_spare_path (TaSaveFile *self, const char *path);

/* Where it saves now. */
const char *ta_save_file_get_path (TaSaveFile *self);

/* NULL if there is no usable file. A damaged one is set aside under another name. One from a
 * newer release stays as it is, and nothing is saved. */
gpointer ta_save_file_load (TaSaveFile *self);

/* Whether ta_save_file_load () would be quick. If the file is too long for that, a thread reads it
 * ahead, and "read" is emitted when that is done. Loading any earlier waits for the thread. */
gboolean ta_save_file_read_ahead (TaSaveFile *self);

/* Saves soon. */
void ta_save_file_touch (TaSaveFile *self);

/* Saves now what is unsaved. */
void ta_save_file_flush (TaSaveFile *self);

/* Whether the file holds the owner's state as it is now. */
gboolean ta_save_file_is_saved (TaSaveFile *self);

/* Flushes, stops saving, and drops a reference. The owner calls this before it goes away. */
void ta_save_file_close (TaSaveFile *self);
