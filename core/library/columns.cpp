#include "core/library/columns.h"

#include "core/formats/strict_reading.h"
#include "core/formats/writing.h"
#include "core/games/games.h"

#include <QJsonDocument>

namespace lc::columns {

QString fromObject(const QJsonObject& object) {
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

QJsonObject toObject(const QVariant& column) {
    return QJsonDocument::fromJson(column.toByteArray()).object();
}

QString fromBoard(Level level) {
    level.name = "Board";
    level.description.clear();
    level.extras = {};
    return QString::fromUtf8(levelJson(level));
}

Level toBoard(Transaction& sql, const QVariant& column) {
    const Result<Level> level = readStrictLevel(column.toByteArray());
    if (!level)
        sql.fail(Database::tr("The library cannot read this level. %1").arg(level.message()));
    return level.valueOr({});
}

QString fromReplay(const Replay& replay) {
    return QString::fromUtf8(replayJson(replay));
}

Replay toReplay(Transaction& sql, const QVariant& column) {
    const Result<Replay> replay = readStrictReplay(column.toByteArray());
    if (!replay)
        sql.fail(Database::tr("The library cannot read this replay. %1").arg(replay.message()));
    return replay.valueOr({});
}

bool areRulesNewer(const QString& mode, int rules) {
    const Game* game = findLevelGame(mode);
    return game != nullptr && rules > game->rules->newestVersion();
}

QString fromOutcome(Outcome outcome) {
    return outcome == Outcome::Won ? "won" : outcome == Outcome::Died ? "died" : "left";
}

Outcome toOutcome(const QVariant& column) {
    const QString word = column.toString();
    return word == "won" ? Outcome::Won : word == "died" ? Outcome::Died : Outcome::Playing;
}

QString fromWin(const RunResult& result) {
    return fromObject({{"tick", result.tick},
                       {"score", result.score},
                       {"elapsedTicks", result.elapsedTicks},
                       {"merit", result.merit},
                       {"x", result.cell.x()},
                       {"y", result.cell.y()},
                       {"figures", result.figures}});
}

RunResult toWin(const QVariant& column) {
    const QJsonObject object = toObject(column);
    return {.outcome = Outcome::Won,
            .tick = object["tick"].toInt(),
            .score = object["score"].toInt(),
            .elapsedTicks = object["elapsedTicks"].toInt(),
            .merit = object["merit"].toInt(),
            .cell = {object["x"].toInt(), object["y"].toInt()},
            .figures = object["figures"].toObject()};
}

QString checkedName(Transaction& sql, const QString& typed, int maxLength) {
    QString name = typed.trimmed();
    if (name.isEmpty())
        sql.fail(Database::tr("A name cannot be empty."));
    if (characterCount(name) > maxLength)
        sql.fail(Database::tr("This name can have at most %n character(s).", nullptr, maxLength));
    return name;
}

} // namespace lc::columns
