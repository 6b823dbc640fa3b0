app_sources += files(
  'announce.c',
  'back-button.c',
  'board-input.c',
  'consent-dialog.c',
  'dialog.c',
  'files.c',
  'find.c',
  'flow-box.c',
  'hint.c',
  'key-card.c',
  'list-filling.c',
  'main-menu.c',
  'meter.c',
  'name-dialog.c',
  'player-editor.c',
  'player-list.c',
  'present.c',
  'setting-row.c',
  'settings-view.c',
  'slider-mark.c',
  'split-box.c',
  'toast-queue.c',
  'toast.c',
  'transport.c',
  'wake.c',
  'window-title.c',
)

# Only the editor needs GtkSourceView's headers.
code_view = static_library(
  'code-view',
  'code-view.c',
  dependencies: [engine_dep, gtk_deps, dependency('gtksourceview-5', version: '>= 5.6')],
)
gtk_deps += declare_dependency(link_with: code_view)

# GtkBuilder finds a template's TaSplitBox by looking ta_split_box_get_type up in the program.
gtk_deps += declare_dependency(link_args: '-Wl,--export-dynamic')
