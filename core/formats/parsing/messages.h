#pragma once

#include "core/level/result.h"

#include <QCoreApplication>
#include <QJsonValue>
#include <QStringList>

/// What the messages of all formats share.
namespace lc::formats {

struct FormatStrings {
    Q_DECLARE_TR_FUNCTIONS(Formats)
};

/// A piece of the input, short enough and on one line, to quote in a message.
QString excerpt(QStringView text);
QString excerptOfValue(const QJsonValue& value);

/// Lower case, of ordinary width and without spaces, so that names match however they were typed.
QString folded(QStringView name);
/// The fewest letters to add, drop, change or swap to make one name of the other, once both are folded.
int typingDistance(QStringView typed, QStringView known);
QString nearestName(QStringView typed, const QStringList& known);

/// The message with its place in front. Columns, rows and lines are given from 0 and shown from 1.
Error atCell(int column, int row, const QString& message);
Error atCharacter(QStringView text, qsizetype index, const QString& message);
/// The message, with the level's number in front if there are several.
QString aboutLevel(qsizetype index, qsizetype count, const QString& message);

/// A warning about words beside a plan or a grid that are not its title.
QString linesLeftOut(const QStringList& lines);

/// `detail` says what the file is instead.
Error fileHoldsNoLevel(const QString& detail);
Error tooManyBytes();
Error boardTooLarge();
Error nestedTooDeep();
Error damagedCode();
Error newerVersion(qint64 version, int known);
Error missingGame(const QString& id);

} // namespace lc::formats
