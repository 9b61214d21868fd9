#pragma once

#include "core/level/game.h"

namespace lc {

/// Those of every game, in the order in which they are offered.
const QList<Campaign>& allCampaigns();
/// The place in `allCampaigns` of the one that holds the level, or their number if none does.
qsizetype campaignIndexOf(const QString& levelId);

} // namespace lc
