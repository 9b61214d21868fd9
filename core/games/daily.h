#pragma once

#include "core/level/game_mode.h"

#include <QDate>

namespace lc {

/// The puzzle of a day in UTC, the same for everyone: easy on Monday, hard at the weekend, medium between.
/// It is an error only if the date is not valid or the work is cancelled.
Result<Level> dailyLevel(QDate utcDate, const Cancellation& cancellation = {});
/// The same for any game that has a daily level.
Result<Level> dailyLevel(const GameMode& game, QDate utcDate, const Cancellation& cancellation = {});
/// The generator that makes a game's daily level, or nothing if it has none.
QString dailyGenerator(const QString& mode);

} // namespace lc
