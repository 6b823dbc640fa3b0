# shellcheck shell=bash
# For the scripts here to source. From then on they build and run with the GTK and libadwaita of
# GNOME 50, from conda-forge, in _build-newest.
source build-aux/cache.sh
install_from_conda newest gtk4=4.22 libadwaita=1.9 appstream=1.1 json-glib glib zlib expat \
  adwaita-icon-theme gtksourceview=5 libxml2-devel
prefix=$cache/newest
"$prefix/bin/glib-compile-schemas" "$prefix/share/glib-2.0/schemas"
# Only this tool goes on the PATH. The prefix also has a Python, which lacks PyGObject.
mkdir -p "$prefix/tools"
ln -sf ../bin/appstreamcli "$prefix/tools/"

export PATH=$prefix/tools:$PATH
export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig:$prefix/share/pkgconfig
export XDG_DATA_DIRS=$prefix/share:${XDG_DATA_DIRS:-/usr/local/share:/usr/share}
export GDK_DISABLE=gl
unset PKG_CONFIG_PATH

# An rpath, because LD_LIBRARY_PATH would load the new GLib into the system's test tools too.
build-aux/compile _build-newest --werror -Dc_args=-g1 -Dc_link_args="['-Wl,-rpath,$prefix/lib']"
