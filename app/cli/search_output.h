#pragma once

#include "app/cli/command.h"
#include "core/level/findings.h"

#include <QJsonArray>

/// What the commands that search levels have in common.
namespace lc::cli {

QCommandLineOption secondsOption();
/// What `--seconds` allows each level.
Result<qint64> searchMilliseconds(const Arguments& arguments);

QString verdictId(Verdict verdict);
QJsonObject replayObject(const Replay& replay);
/// Each as [x, y], from 0.
QJsonArray cellsJson(const QList<QPoint>& cells);
/// The first few as rows and columns from 1, in brackets after a space. Empty if there are none.
QString cellsInBrackets(const QList<QPoint>& cells, qsizetype mostShown = 3);

} // namespace lc::cli
