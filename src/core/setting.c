#include "core/setting.h"

#include <glib/gi18n.h>

#include "util/error.h"
#include "util/format.h"
#include "util/text.h"

static gboolean
parse_word (const TaSetting *setting, const char *typed, double *value)
{
  static const char *const no_and_yes[] = { "false", "true", "no", "yes", "off", "on", "0", "1" };

  if (setting->kind == TA_SETTING_SWITCH) {
    for (guint i = 0; i < G_N_ELEMENTS (no_and_yes); i++) {
      *value = i % 2;
      if (ta_text_is (typed, no_and_yes[i]))
        return TRUE;
    }
    return FALSE;
  }
  for (guint i = 0; setting->choices[i].name != NULL; i++) {
    *value = i;
    if (ta_text_is (typed, setting->choices[i].name))
      return TRUE;
  }
  return FALSE;
}

static char *
print_bounds (const TaSetting *setting, char *(*format) (double) )
{
  g_autofree char *minimum = format (setting->minimum);
  g_autofree char *maximum = format (setting->maximum);

  return g_strdup_printf (setting->flags & TA_SETTING_ODD ? _ ("%s–%s, odd") : "%s–%s", minimum,
                          maximum);
}

static gboolean
is_in_range (const TaSetting *setting, double value)
{
  return value >= setting->minimum && value <= setting->maximum;
}

/* A whole number needs no decimals, so the point in 1.000 may well stand between thousands. */
static gboolean
read_number (const TaSetting *setting, const char *text, double *value, GError **error)
{
  gboolean whole = setting->kind == TA_SETTING_INTEGER;
  double thousands = ta_text_to_thousands (text);

  if (!whole || !is_in_range (setting, thousands))
    return ta_text_to_number (text, whole, value, error);
  if (ta_text_to_number (text, whole, value, NULL) && is_in_range (setting, *value))
    return ta_fail (error, _ ("“%s” could mean %.0f or %.0f: write one of those"),
                    ta_quote (text).text, *value, thousands);
  *value = thousands;
  return TRUE;
}

static gboolean
parse_number (const TaSetting *setting, const char *typed, gboolean in_locale, double *value,
              GError **error)
{
  g_autofree char *plain = in_locale ? ta_text_from_locale (typed) : g_strdup (typed);
  g_autofree char *range = print_bounds (setting, in_locale ? ta_format_editable : ta_format_exact);

  if (!read_number (setting, plain, value, error)) {
    g_prefix_error (error, "%s: ", setting->name);
    return FALSE;
  }
  if (!is_in_range (setting, *value))
    return ta_fail (error, _ ("%s cannot be %s: its range is %s"), setting->name,
                    ta_quote (typed).text, range);
  if ((setting->flags & TA_SETTING_ODD) && (int) *value % 2 == 0)
    return ta_fail (error, _ ("%s cannot be %s: it must be odd"), setting->name,
                    ta_quote (typed).text);
  return TRUE;
}

static gboolean
parse (const TaSetting *setting, const char *typed, gboolean in_locale, double *value,
       GError **error)
{
  g_autofree char *range = ta_setting_print_range (setting);

  if (strlen (typed) > TA_MAX_WORD_TEXT)
    return ta_fail (error, _ ("%s: the value is longer than %d bytes"), setting->name,
                    TA_MAX_WORD_TEXT);
  if (ta_setting_holds_text (setting)) {
    *value = *typed != '\0';
    return g_utf8_validate (typed, -1, NULL) ||
           ta_fail (error, _ ("%s: the path is not UTF-8"), setting->name);
  }
  if (setting->kind == TA_SETTING_SWITCH || setting->kind == TA_SETTING_CHOICE) {
    if (parse_word (setting, typed, value))
      return TRUE;
    return ta_fail (error, _ ("%s cannot be “%s”: choose from %s"), setting->name,
                    ta_quote (typed).text, range);
  }
  return parse_number (setting, typed, in_locale, value, error);
}

gboolean
ta_setting_parse (const TaSetting *setting, const char *typed, double *value, GError **error)
{
  return parse (setting, typed, FALSE, value, error);
}

gboolean
ta_setting_parse_field (const TaSetting *setting, const char *typed, double *value, GError **error)
{
  return parse (setting, typed, TRUE, value, error);
}

gboolean
ta_parse_count (const char *name, const char *typed, guint minimum, guint maximum, guint *count,
                GError **error)
{
  TaSetting setting = { name, TA_SETTING_INTEGER, 0, minimum, maximum };
  double value = *count;

  if (typed != NULL && !ta_setting_parse (&setting, typed, &value, error))
    return FALSE;
  *count = (guint) value;
  return TRUE;
}

char *
ta_setting_print (const TaSetting *setting, double value)
{
  if (setting->kind == TA_SETTING_SWITCH)
    return g_strdup (value != 0 ? "true" : "false");
  if (setting->kind == TA_SETTING_CHOICE)
    return g_strdup (setting->choices[(int) value].name);
  return ta_setting_holds_text (setting) ? g_strdup ("") : ta_format_exact (value);
}

char *
ta_setting_describe (const TaSetting *setting, double value)
{
  if (setting->kind == TA_SETTING_SWITCH)
    return g_strdup (value != 0 ? _ ("On") : _ ("Off"));
  if (setting->kind == TA_SETTING_CHOICE)
    return g_strdup (_ (setting->choices[(int) value].title));
  return ta_format_in_full (value);
}

char *
ta_setting_print_range (const TaSetting *setting)
{
  GString *range;

  if (setting->kind == TA_SETTING_SWITCH)
    return g_strdup ("true, false");
  if (ta_setting_holds_text (setting))
    return g_strdup (_ ("a path"));
  if (setting->kind != TA_SETTING_CHOICE)
    return print_bounds (setting, ta_format_exact);
  range = g_string_new (NULL);
  for (const TaChoice *choice = setting->choices; choice->name != NULL; choice++)
    ta_text_append_item (range, choice->name);
  return g_string_free (range, FALSE);
}
