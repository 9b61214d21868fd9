#pragma once

#include "core/level/game.h"

#include <QDate>

namespace lc {

/// A game's level of a day in UTC, the same for everyone: easy on Monday, hard at the weekend, medium between.
/// It is an error only if the game has no daily level, the date is not valid or the work is cancelled.
Result<Level> dailyLevel(const Game& game, QDate utcDate, const Cancellation& cancellation = {});

} // namespace lc
