/* What the command line reads and writes. Where a file is named, - is the standard stream. */
#pragma once

#include <json-glib/json-glib.h>
#include <stdio.h>

/* Print with printf (): g_print () would turn boards and bars into question marks in the C locale.
 */
void ta_print_piece (const char *text);
void ta_print_json (JsonObject *object);

/* Pads to a width in characters; a negative width puts the text on the left. */
void ta_print_padded (const char *text, int width);
void ta_print_number (double number, int width);
void ta_print_bar (double fraction, int width);

/* The argument itself, or standard input if it is -.  */
char *ta_read_argument (const char *argument, gsize limit, GError **error);

/* A text file as UTF-8, or standard input for -. One over `limit` bytes is refused. */
char *ta_read_file (const char *path, gsize limit, GError **error);

/* Check before long work that its results can be kept. The second makes the folder. */
gboolean ta_check_output_file (const char *path, GError **error);
gboolean ta_prepare_output_folder (const char *path, GError **error);

/* A regular file is replaced atomically, so a failure spoils no earlier one. The second takes the
 * text. Like the check above, they do nothing if `path` is NULL. */
gboolean ta_write_bytes (const char *path, GBytes *bytes, GError **error);
gboolean ta_write_file (const char *path, char *text, GError **error);
