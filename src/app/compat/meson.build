# What only older libraries need is compiled only with them.
gtk_version = gtk_deps[0].version()
adwaita_version = gtk_deps[1].version()
foreach file, is_needed : {
  'announce.c': gtk_version.version_compare('< 4.14'),
  'mend-widgets.c': gtk_version.version_compare('< 4.12') or adwaita_version.version_compare('< 1.4'),
  'present.c': adwaita_version.version_compare('< 1.5'),
  'toast-queue.c': adwaita_version.version_compare('< 1.8'),
}
  app_sources += is_needed ? files(file) : []
endforeach
