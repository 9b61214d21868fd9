#pragma once

#include "core/level/findings.h"
#include "core/library/database.h"

/// How values are kept in columns. What cannot be read back fails the transaction. Private to the library.
namespace lc::columns {

QString fromObject(const QJsonObject& object);
QJsonObject toObject(const QVariant& column);

/// Only what affects play.
QString fromBoard(Level level);
Level toBoard(Transaction& sql, const QVariant& column);

QString fromReplay(const Replay& replay);
Replay toReplay(Transaction& sql, const QVariant& column);

/// Whether a `rules` number from a stored level or replay is one that only a later version can play.
bool areRulesNewer(const QString& mode, int rules);

QString fromOutcome(Outcome outcome);
Outcome toOutcome(const QVariant& column);

QString fromWin(const RunResult& result);
RunResult toWin(const QVariant& column);

/// A number outside the enumeration gives the nearest value in it.
template <typename Enum>
Enum toEnum(const QVariant& column, Enum last) {
    return static_cast<Enum>(std::clamp(column.toInt(), 0, static_cast<int>(last)));
}

/// A name as typed, without the space around it. Fails the transaction if it is empty or too long.
QString checkedName(Transaction& sql, const QString& typed, int maxLength);

} // namespace lc::columns
