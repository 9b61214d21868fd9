#pragma once

#include "core/engine/random.h"
#include "core/level/findings.h"

#include <QJsonArray>

/// Levels and replays for the puzzle's tests.
namespace lc::test {

/// The `level` of a line under tests/data/puzzle.
Level caseLevel(const QJsonObject& line);
/// The `inputs` of such a line.
Replay caseReplay(const QJsonArray& inputs, int rules = 1);
/// Inputs written as "20R 24D 30V3,4".
Replay typedReplay(const QString& inputs, int rules = 1);
QString typedInputs(const Replay& replay);

/// A small board with a start, an exit and anything else anywhere; it need not be winnable.
Level jumbledLevel(Random& random);
/// The same with some of the pieces of rules 2, also on floors. It may have no exit, and need not be valid.
Level jumbledMechanicsLevel(Random& random, int mostDangers = 2);
/// The rows of a level and its preview, for the message of a test that fails.
QByteArray pictureOf(const Level& level);
/// Whether the real rules play the solution's replay to the win that it claims, with `pace` ticks between inputs.
bool winsAsClaimed(const Level& level, const Solution& solution, int pace = 1);

} // namespace lc::test
