#pragma once

#include "app/editor.h"

extern const TaEditor ta_2048_editor;
