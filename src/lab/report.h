/* The rows of a batch as totals, JSON and CSV. */
#pragma once

#include "lab/batch.h"
#include "util/statistics.h"

typedef struct {
  TaSample scores;
  guint64 moves;
  guint capped;
  guint wins;
  guint draws;
  guint top_milestone;
} TaTotals;

TaTotals ta_report_totals (GArray *rows);

/* The 95% interval of the mean score. Its ends are NAN if one game cannot tell. */
TaInterval ta_report_interval (const TaGame *game, const TaTotals *totals);

/* The share of the games that got at least this far. */
double ta_report_reached (GArray *rows, guint milestone);
char *ta_report_print_milestone (const TaBatch *batch, guint milestone);

JsonObject *ta_report_to_json (const TaBatch *batch, GArray *rows, double seconds);
char *ta_report_to_csv (const TaBatch *batch, GArray *rows);

/* The columns that every CSV begins with. */
void ta_report_begin_header (GString *csv, const TaGame *game, gboolean has_opponent);
void ta_report_begin_row (GString *csv, const TaBatch *batch, const TaGameRow *row);
/* A comma and a user's text, which no spreadsheet will take for a formula. */
void ta_report_append_text (GString *csv, const char *text);
