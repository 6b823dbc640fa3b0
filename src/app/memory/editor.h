#pragma once

#include "app/editor.h"

extern const TaEditor ta_memory_editor;
