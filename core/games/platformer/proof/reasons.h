#pragma once

#include "core/games/platformer/proof/proof.h"
#include "core/games/platformer/proof/survey.h"

/// Why a proof holds, in a beginner's words and on the board. No verdict depends on these.
namespace lc::platformer {

/// Without its targets. The obstacle's cells are those to look at.
Proof proofOf(Obstacle::Kind kind, const QString& reason, const QList<QPoint>& cells,
              const QList<QList<QPointF>>& lines = {});
/// The thing to collect, or the goal's area.
Box boxOfTarget(const CompiledLevel& compiled, int target);
QList<QPoint> cellsOfTargets(const CompiledLevel& compiled, const std::vector<int>& targets);
/// A proof whose obstacle is its targets.
Proof proofAbout(const CompiledLevel& compiled, const std::vector<int>& targets, Obstacle::Kind kind,
                 const QString& reason);

/// The survey must have missed a target.
Proof explainMissed(const Survey& survey, Budget& budget);
/// A door, blocks or a guard without which the target would be in reach.
std::optional<Proof> explainByLock(const Survey& survey, int target, Budget& budget);
/// What would stop even a player who could fly.
std::optional<Proof> explainByEnclosure(const Survey& survey, int target, Budget& budget);
/// A wall, a gap or a height that is too much for a jump.
std::optional<Proof> explainByJump(const Survey& survey, int target);

} // namespace lc::platformer
