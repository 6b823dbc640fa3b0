/* Long titles in a header bar. */
#pragma once

#include <adwaita.h>

/* In a narrow window the title then takes a second line before it is cut off. */
void ta_window_title_let_wrap (AdwWindowTitle *self);
