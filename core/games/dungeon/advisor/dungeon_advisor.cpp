#include "core/games/dungeon/advisor/dungeon_advisor.h"

#include "core/games/dungeon/advisor/danger.h"
#include "core/games/dungeon/advisor/proposals.h"
#include "core/games/dungeon/advisor/supplies.h"
#include "core/games/dungeon/solver/beam_search.h"
#include "core/games/dungeon/solver/decision.h"
#include "core/games/dungeon/solver/locks.h"
#include "core/games/dungeon/solver/solver.h"

namespace lc::dungeon {
namespace {

constexpr int shorteningPasses = 8;
constexpr qint64 mostShorteningSteps = 2'000'000;
/// Proposing walks the board a few times.
constexpr qint64 proposingStepsPerCell = 8;

bool hasStartAndBoss(const Level& level) {
    return level.grid.tiles().count(Start) == 1 && level.grid.tiles().contains(Boss);
}

void offerAll(const Level& level, Budget& budget, const OfferEdit& offer, const std::function<QList<Edit>()>& propose) {
    if (!budget.spend(proposingStepsPerCell * level.grid.cellCount()))
        return;
    for (const Edit& edit : propose()) {
        if (!offer(edit))
            return;
    }
}

} // namespace

GameAdvisor::Effort DungeonAdvisor::effort() const {
    return {.trialSteps = 800'000, .enoughEdits = 4};
}

QString DungeonAdvisor::describeLength(int length) const {
    return DungeonStrings::tr("%n turn(s)", nullptr, length);
}

int DungeonAdvisor::hardnessOf(const Level& level, const ShownRun& /*win*/) const {
    return dangerOf(Run(boardOf(level)));
}

void DungeonAdvisor::trace(const Level& level, ShownRun& run) const {
    run.route = routeOf(boardOf(level), run.replay);
}

Solution DungeonAdvisor::findShortest(const Level& level, Budget& budget) const {
    if (!hasStartAndBoss(level))
        return GameAdvisor::findShortest(level, budget);
    const auto board = boardOf(level);
    Solution best = decideAfter(board, {}, Reason::Quick, budget);
    if (!best.isWinnable())
        return best;
    budget.lend(std::min(mostShorteningSteps, budget.stepsLeft() / 4), [&](Budget& part) {
        const Solution other = proved(board, searchBeam(board, shorteningPasses, false, part));
        if (other.isWinnable() && other.result.tick < best.result.tick)
            best = other;
    });
    return best;
}

Solution DungeonAdvisor::decideFrom(const Level& level, const Replay& soFar, Budget& budget) const {
    if (!hasStartAndBoss(level))
        return GameAdvisor::findShortest(level, budget);
    const Result<QList<Direction>> directions = directionsOf(soFar);
    return directions ? decideAfter(boardOf(level), *directions, Reason::Best, budget) : Solution();
}

QList<QPoint> DungeonAdvisor::deadEnds(const Level& level, Budget& budget) const {
    return hasStartAndBoss(level) ? deadEndsOf(Run(boardOf(level)), budget) : QList<QPoint>();
}

QList<Piece> DungeonAdvisor::pieces(const Level& level) const {
    return hasStartAndBoss(level) ? piecesOf(level) : QList<Piece>();
}

void DungeonAdvisor::proposeRepairs(const Level& level, const Solution& verdict, Budget& budget,
                                    const OfferEdit& offer) const {
    offerAll(level, budget, offer, [&] {
        QList<Edit> edits = repairsFor(level, verdict);
        // With a guard to blame, taking it away is the smaller repair.
        const bool blamesBoss = verdict.cells.size() == 1 && level.grid.at(verdict.cells.first()) == Boss;
        if (hasStartAndBoss(level) && blamesBoss) {
            budget.lendMost([&](Budget& part) {
                if (const std::optional<Edit> supplies = suppliesFor(level, part))
                    edits.prepend(*supplies);
            });
        }
        return edits;
    });
}

void DungeonAdvisor::proposeHarder(const Level& level, const ShownRun& win, Budget& budget,
                                   const OfferEdit& offer) const {
    offerAll(level, budget, offer, [&] { return harderEditsFor(level, routeOf(boardOf(level), win.replay)); });
}

void DungeonAdvisor::proposeEasier(const Level& level, const ShownRun& win, Budget& budget,
                                   const OfferEdit& offer) const {
    offerAll(level, budget, offer, [&] { return easierEditsFor(level, routeOf(boardOf(level), win.replay)); });
}

} // namespace lc::dungeon
