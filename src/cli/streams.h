/* What the command line reads and writes. Where a file is named, - is the standard stream. */
#pragma once

#include <json-glib/json-glib.h>

/* Always UTF-8: g_print () would turn the boards and bars into question marks in the C locale. */
void ta_print (const char *format, ...) G_GNUC_PRINTF (1, 2);
void ta_print_error (const char *format, ...) G_GNUC_PRINTF (1, 2);
void ta_print_json (JsonObject *object);

/* Pads to a width in characters; a negative width puts the text on the left. */
void ta_print_padded (const char *text, int width);
void ta_print_bar (double fraction, int width);

/* The argument itself, or standard input if it is -.  */
char *ta_read_argument (const char *argument, gsize limit, GError **error);

/* A text file as UTF-8, or standard input for -. One over `limit` bytes is refused. */
char *ta_read_file (const char *path, gsize limit, GError **error);

/* Check before long work that its results can be kept. The second makes the folder. */
gboolean ta_check_output_file (const char *path, GError **error);
gboolean ta_prepare_output_folder (const char *path, GError **error);

/* A regular file is replaced atomically, so a failure spoils no earlier one. */
gboolean ta_write_file (const char *path, const char *text, GError **error);

gboolean ta_write_bytes (const char *path, const char *data, gsize size, GError **error);
