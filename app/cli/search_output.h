#pragma once

#include "app/cli/command.h"
#include "core/engine/budget.h"
#include "core/level/findings.h"

#include <QElapsedTimer>
#include <QJsonArray>

/// What the commands that search levels have in common.
namespace lc::cli {

QCommandLineOption secondsOption();
/// Is given a level, its label, the budget that `--seconds` allows it, and a timer that started with that budget.
using LevelSearch = std::function<void(const Level&, const QString&, Budget&, const QElapsedTimer&)>;
/// As `forEachLevel`.
Exit searchEachLevel(const Arguments& arguments, const LevelSearch& search);

QString verdictId(Verdict verdict);
QJsonObject replayObject(const Replay& replay);
/// Each as [x, y], from 0.
QJsonArray cellsJson(const QList<QPoint>& cells);
/// The first few as rows and columns from 1, in brackets after a space. Empty if there are none.
QString cellsInBrackets(const QList<QPoint>& cells, qsizetype mostShown = 3);

} // namespace lc::cli
