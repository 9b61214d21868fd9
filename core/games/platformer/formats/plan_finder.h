#pragma once

#include "core/games/platformer/formats/plan_rows.h"

namespace lc::platformer {

/// The text plans in a text: bare, under titles, in Markdown fences, or among JavaScript in backticks or as arrays of
/// quoted rows. Nothing is run. The search stops one plan past the limit.
FoundPlans findPlans(QStringView text, const TileMeanings& meanings);

} // namespace lc::platformer
