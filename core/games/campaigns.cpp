#include "core/games/campaigns.h"

#include <QCoreApplication>

namespace lc {

QList<Campaign> allCampaigns() {
    return {{"athletic", "platformer", QCoreApplication::translate("Campaign", "Athletic")},
            {"classic", "platformer", QCoreApplication::translate("Campaign", "Classic")}};
}

} // namespace lc
