#pragma once

#include "core/level/game_advisor.h"

namespace lc::dungeon {

class DungeonAdvisor final : public GameAdvisor {
public:
    using GameAdvisor::GameAdvisor;

    Effort effort() const override;
    QString describeLength(int length) const override;
    int hardnessOf(const Level& level, const ShownRun& win) const override;
    void trace(const Level& level, ShownRun& run) const override;
    Solution findShortest(const Level& level, Budget& budget) const override;
    Solution decideFrom(const Level& level, const Replay& soFar, Budget& budget) const override;
    QList<QPoint> deadEnds(const Level& level, Budget& budget) const override;
    QList<Piece> pieces(const Level& level) const override;
    void proposeRepairs(const Level& level, const Solution& verdict, Budget& budget,
                        const OfferEdit& offer) const override;
    void proposeHarder(const Level& level, const ShownRun& win, Budget& budget, const OfferEdit& offer) const override;
    void proposeEasier(const Level& level, const ShownRun& win, Budget& budget, const OfferEdit& offer) const override;
};

} // namespace lc::dungeon
