#include "core/games/daily.h"

#include "core/engine/random.h"

#include <QCoreApplication>

namespace lc {
namespace {

Difficulty difficultyOfDay(QDate date) {
    if (date.dayOfWeek() == Qt::Monday)
        return Difficulty::Easy;
    return date.dayOfWeek() >= Qt::Saturday ? Difficulty::Hard : Difficulty::Medium;
}

} // namespace

Result<Level> dailyLevel(const Game& game, QDate utcDate, const Cancellation& cancellation) {
    const std::optional<DailyLevelTraits>& daily = game.traits.daily;
    if (!daily)
        return Error{QCoreApplication::translate("Daily", "This game has no daily level.")};
    if (!utcDate.isValid())
        return Error{QCoreApplication::translate("Daily", "The daily level needs a valid date.")};

    Random seeds(static_cast<quint32>(utcDate.toJulianDay()));
    while (!cancellation.isCancelled()) {
        Result<Level> level =
            game.generator->generate({daily->generator, seeds.next(), difficultyOfDay(utcDate)}, cancellation);
        if (level) {
            level->name = daily->namePrefix + utcDate.toString(Qt::ISODate);
            return level;
        }
    }
    return Error{QCoreApplication::translate("Daily", "Making the daily level was cancelled.")};
}

} // namespace lc
