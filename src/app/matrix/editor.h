#pragma once

#include "app/editor.h"

extern const TaEditor ta_matrix_editor;
