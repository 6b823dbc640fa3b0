# The driver points GIO at this folder, so it holds no other library.
settle = shared_module('settle', 'settle.c', dependencies: gtk_deps)
