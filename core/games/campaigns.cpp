#include "core/games/campaigns.h"

#include "core/games/games.h"

namespace lc {

const QList<Campaign>& allCampaigns() {
    static const QList<Campaign> campaigns = [] {
        QList<Campaign> all;
        for (const Game* game : levelGames())
            all += game->traits.campaigns;
        return all;
    }();
    return campaigns;
}

qsizetype campaignIndexOf(const QString& levelId) {
    const QList<Campaign>& all = allCampaigns();
    return std::ranges::find_if(all, [&](const Campaign& campaign) { return campaign.holds(levelId); }) - all.begin();
}

} // namespace lc
