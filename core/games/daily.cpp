#include "core/games/daily.h"

#include "core/games/games.h"
#include "core/random/random.h"

#include <QCoreApplication>
#include <QHash>

namespace lc {
namespace {

Difficulty difficultyOfDay(QDate date) {
    if (date.dayOfWeek() == Qt::Monday)
        return Difficulty::Easy;
    return date.dayOfWeek() >= Qt::Saturday ? Difficulty::Hard : Difficulty::Medium;
}

} // namespace

QString dailyGenerator(const QString& mode) {
    static const QHash<QString, QString> generators{{"puzzle", "surprise"}, {"dungeon", "dungeon"}};
    return generators.value(mode);
}

Result<Level> dailyLevel(QDate utcDate, const Cancellation& cancellation) {
    return dailyLevel(mainGame(), utcDate, cancellation);
}

Result<Level> dailyLevel(const GameMode& game, QDate utcDate, const Cancellation& cancellation) {
    const QString kind = dailyGenerator(game.id());
    if (kind.isEmpty())
        return Error{QCoreApplication::translate("Daily", "This game has no daily level.")};
    if (!utcDate.isValid())
        return Error{QCoreApplication::translate("Daily", "The daily level needs a valid date.")};

    Random seeds(static_cast<quint32>(utcDate.toJulianDay()));
    while (!cancellation.isCancelled()) {
        Result<Level> level = game.generate({kind, seeds.next(), difficultyOfDay(utcDate)}, cancellation);
        if (level) {
            // Not translated, so that a day gives the same file everywhere.
            level->name =
                (&game == &mainGame() ? "Daily " : "Daily " + game.id() + ' ') + utcDate.toString(Qt::ISODate);
            return level;
        }
    }
    return Error{QCoreApplication::translate("Daily", "Making the daily level was cancelled.")};
}

} // namespace lc
