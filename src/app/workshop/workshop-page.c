#include "app/workshop/workshop-page.h"

#include <glib/gi18n.h>

#include "app/drawing/text-scale.h"
#include "app/store/preferences.h"
#include "app/widgets/deed.h"
#include "app/widgets/files.h"
#include "app/widgets/key-card.h"
#include "app/widgets/present.h"
#include "app/widgets/toast.h"
#include "app/workshop/comparison.h"
#include "app/workshop/reference-dialog.h"
#include "app/workshop/script-editor.h"
#include "games/games.h"
#include "lessons/program.h"
#include "scripts/resources.h"
#include "scripts/script.h"

#define MOST_LINES_WITH_GUIDE 11

enum {
  PROP_SCRIPT = 1,
  PROP_GAME,
  N_PROPS
};

struct _TaWorkshopPage {
  AdwBin parent_instance;
  GPtrArray *drafts;
  TaDraft *draft;     /* The one on show, */
  const TaGame *game; /* and the game on the board. */

  AdwWindowTitle *title;
  GtkWidget *halves;
  GtkToggleButton *code_half;
  GtkWidget *code_side;
  GtkLabel *name;
  TaScriptEditor *editor;
  GtkWidget *guide;
  AdwBin *guide_card;
  AdwBin *board_side;
  GMenu *examples;
  GMenu *scripts;
  GMenu *games;
  GMenu *rivals;
};

TA_DEFINE_TEMPLATE_TYPE (TaWorkshopPage, ta_workshop_page, ADW_TYPE_BIN)

static GParamSpec *properties[N_PROPS];

/* The label is anybody's text, so it has no mnemonic. */
static void
add_item (GMenu *menu, const char *text, const char *action, GVariant *target)
{
  g_autoptr (GString) label = g_string_new (text);
  g_autoptr (GMenuItem) item = NULL;

  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

static void
list_scripts (TaWorkshopPage *self)
{
  g_menu_remove_all (self->scripts);
  for (const TaGame *const *game = ta_games; *game != NULL; game++) {
    g_autoptr (GMenu) section = g_menu_new ();

    for (guint i = 0; i < self->drafts->len; i++) {
      TaDraft *draft = g_ptr_array_index (self->drafts, i);
      g_autofree char *name = ta_draft_get_name (draft);

      if (draft->game == *game)
        add_item (section, name, "workshop.script", g_variant_new_string (draft->id));
    }
    if (g_menu_model_get_n_items (G_MENU_MODEL (section)) > 0)
      g_menu_append_section (self->scripts, _ ((*game)->title), G_MENU_MODEL (section));
  }
}

static void
list_examples (TaWorkshopPage *self)
{
  for (const TaGame *const *game = ta_games; *game != NULL; game++) {
    g_auto (GStrv) sources = ta_script_list_examples (*game);
    g_autoptr (GMenu) menu = g_menu_new ();

    for (guint i = 0; sources[i] != NULL; i++) {
      g_autofree char *name = ta_script_read_name (sources[i]);

      add_item (menu, name, "workshop.example", g_variant_new ("(su)", (*game)->id, i));
    }
    if (sources[0] != NULL)
      g_menu_append_submenu (self->examples, _ ((*game)->title), G_MENU_MODEL (menu));
    add_item (self->games, _ ((*game)->title), "workshop.game", g_variant_new_string ((*game)->id));
  }
}

/* It has the room that a short script leaves in a wide window. */
static void
offer_guide (TaWorkshopPage *self)
{
  g_auto (GStrv) lines = g_strsplit (self->draft->text, "\n", MOST_LINES_WITH_GUIDE + 1);

  gtk_widget_set_visible (self->guide,
                          !gtk_widget_get_visible (self->halves) &&
                              g_strv_length (lines) * ta_text_scale () <= MOST_LINES_WITH_GUIDE);
}

static void
on_tried (TaWorkshopPage *self)
{
  g_autofree char *name = ta_draft_get_name (self->draft);
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean works = ta_script_editor_get_working (self->editor) != NULL;

  if (!g_str_equal (name, gtk_label_get_label (self->name)))
    list_scripts (self);
  gtk_label_set_label (self->name, name);
  offer_guide (self);
  gtk_widget_action_set_enabled (widget, "workshop.compare", works);
  gtk_widget_action_set_enabled (widget, "workshop.compare-with", works);
  gtk_widget_action_set_enabled (widget, "workshop.unfollow", self->draft->followed != NULL);
}

/* An opening position gives a heuristic too little to say. */
static void
set_up_board (TaWorkshopPage *self)
{
  g_autoptr (TaSettings) rules = ta_settings_new (self->game->rules, TA_DEFAULTS_PLAY);
  g_autoptr (TaMatch) opening = NULL;
  g_autoptr (TaMatch) middle = NULL;

  /* The script gets the first seat, as it does in the Lab. */
  if (ta_settings_has (rules, "first"))
    ta_settings_set (&rules, "first", TA_FIRST_AGENT);
  opening = ta_match_new (self->game, rules, 1, NULL);
  middle = ta_find_middle_game (opening);
  ta_bin_replace (self->board_side, ta_script_board_new (middle, "why"));
  ta_list_rivals (self->rivals, "workshop.compare-with", self->game);
  adw_window_title_set_subtitle (self->title, _ (self->game->title));
}

static void
show_draft (TaWorkshopPage *self, TaDraft *draft)
{
  g_autofree char *name = ta_draft_get_name (draft);

  self->draft = draft;
  offer_guide (self);
  gtk_label_set_label (self->name, name);
  if (self->game != draft->game) {
    self->game = draft->game;
    set_up_board (self);
  }
  ta_script_editor_open (self->editor, draft,
                         TA_SCRIPT_BOARD (adw_bin_get_child (self->board_side)), TRUE);
  gtk_toggle_button_set_active (self->code_half, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->editor));
  g_settings_set_string (ta_preferences (), "workshop-script", draft->id);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SCRIPT]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_GAME]);
}

/* Takes the draft. */
static void
add_draft (TaWorkshopPage *self, TaDraft *draft)
{
  g_ptr_array_add (self->drafts, draft);
  list_scripts (self);
  show_draft (self, draft);
}

/* One that is there already, and unchanged, is not added a second time. */
static void
add_text (TaWorkshopPage *self, const TaGame *game, const char *text, gboolean may_run)
{
  for (guint i = 0; i < self->drafts->len; i++) {
    TaDraft *draft = g_ptr_array_index (self->drafts, i);

    if (draft->game == game && draft->followed == NULL && g_str_equal (draft->text, text)) {
      show_draft (self, draft);
      return;
    }
  }
  add_draft (self, ta_draft_new (game, text, may_run));
}

static void
add_example (TaWorkshopPage *self, const TaGame *game, guint index)
{
  g_auto (GStrv) sources = ta_script_list_examples (game);

  if (index < g_strv_length (sources))
    add_text (self, game, sources[index], TRUE);
}

/* Shows the script with this id, or else the newest, or else the first example. */
static void
show_by_id (TaWorkshopPage *self, const char *id)
{
  TaDraft *found = NULL;

  for (guint i = 0; i < self->drafts->len && (found == NULL || !g_str_equal (found->id, id)); i++)
    found = g_ptr_array_index (self->drafts, i);
  if (found != NULL)
    show_draft (self, found);
  else
    add_example (self, ta_games[0], 0);
}

void
ta_workshop_page_import (TaWorkshopPage *self, const TaGame *game, const char *text)
{
  add_text (self, game != NULL ? game : self->game, text, FALSE);
}

static char *
read_script (GtkWidget *widget, const char *path)
{
  g_autoptr (GError) error = NULL;
  char *text = ta_read_script_file (path, &error);

  if (text == NULL)
    ta_present_message (widget, _ ("Could Not Use This File"), error->message);
  return text;
}

static gboolean
import_file (GtkWidget *widget, const char *path)
{
  g_autofree char *text = read_script (widget, path);

  if (text != NULL)
    ta_workshop_page_import (TA_WORKSHOP_PAGE (widget), NULL, text);
  return text != NULL;
}

static gboolean
follow_file (GtkWidget *widget, const char *path)
{
  TaWorkshopPage *self = TA_WORKSHOP_PAGE (widget);
  g_autofree char *text = read_script (widget, path);

  if (text == NULL)
    return FALSE;
  add_draft (self, ta_draft_new (self->game, text, FALSE));
  ta_draft_follow (self->draft, path);
  return TRUE;
}

static void
choose_file (GtkWidget *widget, const char *action, GVariant *unused)
{
  gboolean follows = g_str_equal (action, "workshop.follow");

  ta_choose_file (widget, follows ? _ ("Follow a File") : _ ("Import a Script"),
                  g_list_append (NULL, ta_file_filter_new (_ ("Python Scripts"), "py")),
                  follows ? follow_file : import_file);
}

static void
export_script (GtkWidget *widget, const char *action, GVariant *unused)
{
  TaDraft *draft = TA_WORKSHOP_PAGE (widget)->draft;
  g_autofree char *name = ta_draft_get_name (draft);
  g_autofree char *file_name = g_strconcat (g_strdelimit (name, "/\\:*?\"<>|", '_'), ".py", NULL);

  ta_save_text_as (widget, _ ("Export the Script"), file_name, g_strdup (draft->text));
}

static void
delete_script (GtkWidget *widget, const char *action, GVariant *unused)
{
  TaWorkshopPage *self = TA_WORKSHOP_PAGE (widget);

  ta_draft_delete (self->draft);
  g_ptr_array_remove (self->drafts, self->draft);
  list_scripts (self);
  show_by_id (self, "");
  ta_toast (widget, _ ("The script has moved to Recent Work"));
}

static void
start_example (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const char *id;
  guint index;

  g_variant_get (parameter, "(&su)", &id, &index);
  add_example (TA_WORKSHOP_PAGE (widget), ta_games_find (id, NULL), index);
}

static void
compare (GtkWidget *widget, const char *action, GVariant *rival)
{
  TaWorkshopPage *self = TA_WORKSHOP_PAGE (widget);

  ta_report_deed (widget, "compare", 1);
  ta_compare_in_lab (widget, self->draft, ta_script_editor_get_working (self->editor),
                     rival != NULL ? g_variant_get_string (rival, NULL) : TA_PREVIOUS_VERSION);
}

static void
act (GtkWidget *widget, const char *action, GVariant *unused)
{
  if (g_str_equal (action, "workshop.unfollow"))
    ta_draft_follow (TA_WORKSHOP_PAGE (widget)->draft, NULL);
  else
    ta_reference_dialog_present (widget, TA_WORKSHOP_PAGE (widget)->draft->game);
}

/* A narrow window has room for the code or for the board. */
static void
arrange (TaWorkshopPage *self)
{
  gboolean narrow = gtk_widget_get_visible (self->halves);
  gboolean code = gtk_toggle_button_get_active (self->code_half);

  gtk_widget_set_visible (self->code_side, !narrow || code);
  gtk_widget_set_visible (GTK_WIDGET (self->board_side), !narrow || !code);
  if (self->draft != NULL)
    offer_guide (self);
}

static gboolean
ta_workshop_page_grab_focus (GtkWidget *widget)
{
  TaWorkshopPage *self = TA_WORKSHOP_PAGE (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (self->code_side)
                                    ? GTK_WIDGET (self->editor)
                                    : adw_bin_get_child (self->board_side));
}

static void
ta_workshop_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  const TaDraft *draft = TA_WORKSHOP_PAGE (object)->draft;

  g_value_set_string (value, draft == NULL ? "" : id == PROP_GAME ? draft->game->id : draft->id);
}

static void
ta_workshop_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  TaWorkshopPage *self = TA_WORKSHOP_PAGE (object);
  const TaGame *game = id == PROP_GAME ? ta_games_find (g_value_get_string (value), NULL) : NULL;

  if (id == PROP_SCRIPT) {
    show_by_id (self, g_value_get_string (value));
  } else if (game != NULL && game != self->game) {
    ta_draft_set_game (self->draft, game);
    list_scripts (self);
    show_draft (self, self->draft);
  }
}

static void
install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_property_action (widget_class, "workshop.script", "script");
  gtk_widget_class_install_property_action (widget_class, "workshop.game", "game");
  gtk_widget_class_install_action (widget_class, "workshop.example", "(su)", start_example);
  gtk_widget_class_install_action (widget_class, "workshop.import", NULL, choose_file);
  gtk_widget_class_install_action (widget_class, "workshop.follow", NULL, choose_file);
  gtk_widget_class_install_action (widget_class, "workshop.unfollow", NULL, act);
  gtk_widget_class_install_action (widget_class, "workshop.export", NULL, export_script);
  gtk_widget_class_install_action (widget_class, "workshop.delete", NULL, delete_script);
  gtk_widget_class_install_action (widget_class, "workshop.compare", NULL, compare);
  gtk_widget_class_install_action (widget_class, "workshop.compare-with", "s", compare);
  gtk_widget_class_install_action (widget_class, "workshop.reference", NULL, act);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "workshop.export",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F1, 0, "workshop.reference", NULL);
}

static void
ta_workshop_page_class_init (TaWorkshopPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ta_workshop_page_get_property;
  object_class->set_property = ta_workshop_page_set_property;
  properties[PROP_SCRIPT] = g_param_spec_string ("script", NULL, NULL, "", G_PARAM_READWRITE);
  properties[PROP_GAME] = g_param_spec_string ("game", NULL, NULL, "", G_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  widget_class->focus = ta_page_focus;
  widget_class->grab_focus = ta_workshop_page_grab_focus;
  install_actions (widget_class);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("workshop/workshop-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaWorkshopPage, title);
  gtk_widget_class_bind_template_child (widget_class, TaWorkshopPage, halves);
  gtk_widget_class_bind_template_child (widget_class, TaWorkshopPage, code_half);
  gtk_widget_class_bind_template_child (widget_class, TaWorkshopPage, code_side);
  gtk_widget_class_bind_template_child (widget_class, TaWorkshopPage, name);
  gtk_widget_class_bind_template_child (widget_class, TaWorkshopPage, editor);
  gtk_widget_class_bind_template_child (widget_class, TaWorkshopPage, guide);
  gtk_widget_class_bind_template_child (widget_class, TaWorkshopPage, guide_card);
  gtk_widget_class_bind_template_child (widget_class, TaWorkshopPage, board_side);
  gtk_widget_class_bind_template_child (widget_class, TaWorkshopPage, examples);
  gtk_widget_class_bind_template_child (widget_class, TaWorkshopPage, scripts);
  gtk_widget_class_bind_template_child (widget_class, TaWorkshopPage, games);
  gtk_widget_class_bind_template_child (widget_class, TaWorkshopPage, rivals);
  gtk_widget_class_bind_template_callback (widget_class, arrange);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_set_visible);
  gtk_widget_class_bind_template_callback (widget_class, on_tried);
}

GtkWidget *
ta_workshop_page_new (void)
{
  static const char *const steps[] = {
    N_ ("Change the code. Whenever you pause, it runs on the board."),
    N_ ("Press Play, and watch your agent."),
    N_ ("Press Is It Better? to test it over many games."),
    N_ ("Find more examples under New, and help with F1."),
    NULL,
  };
  TaWorkshopPage *self = g_object_new (TA_TYPE_WORKSHOP_PAGE, NULL);
  g_autofree char *id = g_settings_get_string (ta_preferences (), "workshop-script");

  ta_own (self, drafts, ta_draft_load_all (), g_ptr_array_unref);
  adw_bin_set_child (self->guide_card, ta_key_card_new_numbered (_ ("How to begin"), steps));
  list_examples (self);
  list_scripts (self);
  show_by_id (self, id);
  return GTK_WIDGET (self);
}
