#pragma once

#include "core/games/platformer/rules_adapter.h"

namespace lc::platformer {

/// Why no run can begin, if so.
std::optional<Problem> checkStart(const Level& level, const CompiledLevel& compiled);
/// Why no run can end in a win, if the level names nothing that wins.
std::optional<Problem> checkGoal(const CompiledLevel& compiled);
std::optional<Problem> checkSize(QSize size);
QList<Problem> checkLevel(const Level& level);

/// The cell of the grid that is nearest to the middle of a box.
QPoint cellNear(const CompiledLevel& compiled, const Box& box);

} // namespace lc::platformer
