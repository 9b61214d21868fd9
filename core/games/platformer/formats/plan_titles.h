#pragma once

#include "core/games/platformer/formats/plan_rows.h"

namespace lc::platformer {

/// The plans among lines of words, each named by the words above it. None if there are no such words, or if they could
/// as well be a row of the author's own characters: a row must never be dropped for a title.
FoundPlans titledPlans(const QStringList& lines, const TileMeanings& meanings);
/// Without the marks around it, as in “== Cave ==” or “# Level 1:”.
QString titleOfLine(const QString& line);

} // namespace lc::platformer
