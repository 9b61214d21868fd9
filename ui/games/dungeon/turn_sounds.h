#pragma once

#include "core/games/dungeon/rules/run.h"
#include "ui/audio/chiptune/chiptune.h"

#include <QList>

namespace lc::dungeon {

/// Of a turn that the run has just taken. Each is listed once, however many caused it.
QList<Sound> soundsOf(const Run& run, const Events& events);

} // namespace lc::dungeon
