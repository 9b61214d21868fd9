#include "core/games/platformer/advice/platformer_advisor.h"

#include "core/games/platformer/advice/level_edits.h"
#include "core/games/platformer/advice/repair_proposals.h"
#include "core/games/platformer/advice/tuning_proposals.h"
#include "core/games/platformer/checks.h"
#include "core/games/platformer/object_entries.h"
#include "core/games/platformer/proof/proof.h"
#include "core/games/platformer/solver/difficulty.h"
#include "core/games/platformer/solver/jump_arcs.h"
#include "core/games/platformer/solver/solver.h"

#include <QLocale>

namespace lc::platformer {
namespace {

/// Takes away the tiles of one kind that touch that cell, such as a whole ladder or door, and marks them.
Edit removalOfGroup(const Grid& grid, QPoint first, std::vector<bool>& isTaken) {
    Edit removal;
    const auto join = [&](QPoint cell) {
        if (grid.contains(cell) && grid.at(cell) == grid.at(first) && !isTaken[grid.indexOf(cell)]) {
            isTaken[grid.indexOf(cell)] = true;
            removal.cells.append(removalOf(grid, cell));
        }
    };
    join(first);
    const bool isAlone = tileTable[grid.at(first)].layer == TileTraits::Layer::Thing;
    for (qsizetype next = 0; !isAlone && next < removal.cells.size(); ++next) {
        for (const QPoint side : {QPoint(0, -1), QPoint(-1, 0), QPoint(1, 0), QPoint(0, 1)})
            join(removal.cells[next].cell + side);
    }
    return removal;
}

} // namespace

QString PlatformerAdvisor::describeLength(int length) const {
    return PlatformerStrings::tr("%1 s").arg(QLocale().toString(static_cast<double>(length) / ticksPerSecond, 'f', 1));
}

int PlatformerAdvisor::hardnessOf(const Level& level, const ShownRun& win) const {
    return demandsOf(compiledOf(level), win.replay).points();
}

void PlatformerAdvisor::trace(const Level& level, ShownRun& run) const {
    run.trail = trailOf(compiledOf(level), run.replay);
}

Solution PlatformerAdvisor::findShortest(const Level& level, Budget& budget) const {
    return findQuickWin(level, budget);
}

Solution PlatformerAdvisor::decideFrom(const Level& level, const Replay& soFar, Budget& budget) const {
    return findWinFrom(level, soFar, budget);
}

QList<QPoint> PlatformerAdvisor::deadEnds(const Level& level, Budget& budget) const {
    const std::shared_ptr<const CompiledLevel> compiled = compiledOf(level);
    return compiled->start() && !checkGoal(*compiled) ? findDeadEnds(*compiled, budget) : QList<QPoint>();
}

QList<Piece> PlatformerAdvisor::pieces(const Level& level) const {
    const std::shared_ptr<const CompiledLevel> compiled = compiledOf(level);
    const Grid& grid = level.grid;
    QList<Piece> all;
    std::vector<bool> isTaken(grid.cellCount());
    for (int index = 0; index < grid.cellCount(); ++index) {
        const Tile tile = grid.at(index);
        if (isTaken[index] || tile == Air || tile == Wall || tile == Lava || tile == Start)
            continue;
        // These are there for the run that goes wrong, or for a prize.
        const bool canBeIdle = tile != CoinTile && tile != Checkpoint && tile != Spikes;
        Piece& piece =
            all.emplace_back(Piece{grid.cellAt(index), removalOfGroup(grid, grid.cellAt(index), isTaken), canBeIdle});
        // One portal alone would pair all the later ones anew.
        if (const std::optional<Point> partner =
                tile == Portal ? compiled->pieces().partnerOf(compiled->pieces().numberAt(index)) : std::nullopt)
            piece.removal.cells.append(CellChange{*partner, Air});
    }
    for (const Collectible& collectible : compiled->collectibles()) {
        if (collectible.kind != Collectible::Coin)
            all.append(Piece{cellNear(*compiled, collectible.box), {}, false});
    }
    // Each removal copies the list, so only so many can be tried.
    constexpr int mostPlatforms = 64;
    for (int index = 0; index < std::min<qsizetype>(mostPlatforms, std::ssize(compiled->movingPlatforms())); ++index) {
        all.append(Piece{cellNear(*compiled, compiled->movingPlatforms()[index].box),
                         {.properties = withoutEntry(level, {ObjectCategory::MovingPlatform, index}).properties}});
    }
    return all;
}

void PlatformerAdvisor::proposeRepairs(const Level& level, const Solution& verdict, Budget& budget,
                                       const OfferEdit& offer) const {
    offerRepairs(level, verdict, budget, offer);
}

void PlatformerAdvisor::proposeHarder(const Level& level, const ShownRun& win, Budget& budget,
                                      const OfferEdit& offer) const {
    offerHarder(level, win, budget, offer);
}

void PlatformerAdvisor::proposeEasier(const Level& level, const ShownRun& win, Budget& /*budget*/,
                                      const OfferEdit& offer) const {
    offerEasier(level, win, offer);
}

void PlatformerAdvisor::proposeRemedies(const Level& level, const ShownRun& shortcut, Budget& budget,
                                        const OfferEdit& offer) const {
    offerRemedies(level, shortcut, budget, offer);
}

} // namespace lc::platformer
