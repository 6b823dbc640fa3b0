#pragma once

#include "app/board/editor.h"

extern const TaEditor ta_alcatraz_editor;
