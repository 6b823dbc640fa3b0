/* The reasons of 2048 in words, from the facts of ta_2048_study (). */
#pragma once

#include "core/reasons.h"

extern const TaNarrator ta_2048_narrator;
