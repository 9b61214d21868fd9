#pragma once

#include "core/level/advice.h"
#include "core/level/validation.h"

namespace lc::test {

/// The verdict and then the advice, as the editor asks for them.
Advice adviceOn(const Level& level, Budget budget = Budget::ofSteps(validationSteps));
/// Empty if the suggestion is real: its cells make its level, which is as a file would hold it, and its replay wins it.
QString flawOf(const Level& original, const Suggestion& suggestion);
/// The same for every suggestion of some advice.
QString flawOf(const Level& original, const Advice& advice);
/// Empty if the advice is what a line of puzzle/mechanics-advice.jsonl expects.
QString mismatchOf(const Advice& advice, const QJsonObject& expected);

} // namespace lc::test
