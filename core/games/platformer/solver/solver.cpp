#include "core/games/platformer/solver/solver.h"

#include "core/games/platformer/checks.h"
#include "core/games/platformer/rules_adapter.h"
#include "core/games/platformer/solver/jump_arcs.h"
#include "core/games/platformer/solver/win_finder.h"
#include "core/level/limits.h"

namespace lc::platformer {
namespace {

/// ReachabilityMap and the proofs of "unwinnable" rest on what these tiles do. With any other, the solver only looks
/// for a win, which it does on the real rules.
bool fitsModel(const CompiledLevel& compiled) {
    return holdsOnly(compiled.grid().tiles(),
                     {Air, Wall, Lava, Start, CoinTile, LavaHorizontal, LavaVertical, LavaDrip, Monster});
}

class Prover {
public:
    /// The level must have a start.
    explicit Prover(const Level& level)
        : m_compiled(compiledOf(level)), m_reachability(*m_compiled), m_fitsModel(fitsModel(*m_compiled)) {
        for (const Collectible& collectible : m_compiled->collectibles())
            m_inReach.push_back(m_fitsModel && m_reachability.spotsTouching(collectible.box).empty() ? 0 : 1);
    }

    QList<QPoint> outOfReach() const {
        return cellsWhere([&](int index) { return m_inReach[index] == 0; });
    }

    std::optional<Solution> disprove() const {
        if (!m_fitsModel)
            return std::nullopt;
        const auto because = [](const QString& reason, const QList<QPoint>& cells) {
            return Solution{.verdict = Verdict::Unwinnable, .reason = reason, .cells = cells};
        };
        const Goal& goal = m_compiled->goal();
        if (const QList<QPoint> cells = outOfReach(); goal.needsAll && !cells.isEmpty()) {
            return because(
                PlatformerStrings::tr("%n thing(s) to collect cannot be reached: walled off, or higher than any jump.",
                                      nullptr, static_cast<int>(cells.size())),
                cells);
        }
        if (goal.area && m_reachability.spotsInside(*goal.area).empty()) {
            return because(
                PlatformerStrings::tr("The goal cannot be reached: it is walled off, or higher than any jump."),
                {cellNear(*m_compiled, *goal.area)});
        }
        QList<QPoint> distant =
            cellsWhere([&](int index) { return goal.needsAll && isTooFar(m_compiled->collectibles()[index].box); });
        if (goal.area && isTooFar(*goal.area))
            distant.append(cellNear(*m_compiled, *goal.area));
        if (!distant.isEmpty())
            return because(PlatformerStrings::tr("The time limit is too short to run that far."), distant);
        if (const std::optional<QPoint> cell = diesAtOnce())
            return because(PlatformerStrings::tr("The player dies on the first tick, whatever is pressed."), {*cell});
        return std::nullopt;
    }

private:
    int lastTick() const { return m_compiled->goal().lastTick.value_or(limits::maxReplaySeconds * ticksPerSecond); }

    template <typename Test>
    QList<QPoint> cellsWhere(Test test) const {
        QList<QPoint> cells;
        for (int index = 0; index < std::ssize(m_compiled->collectibles()); ++index) {
            if (test(index))
                cells.append(cellNear(*m_compiled, m_compiled->collectibles()[index].box));
        }
        return cells;
    }

    /// Whether running straight at it would take longer than the level allows.
    bool isTooFar(const Box& thing) const {
        const Box start = m_compiled->start().value_or(Box());
        const int gap = std::max(thing.left - start.right, start.left - thing.right);
        return m_compiled->movingPlatforms().empty() && gap > qint64{runSpeed(m_compiled->physics())} * lastTick();
    }

    std::optional<QPoint> diesAtOnce() const {
        for (const char* action : {"", "L", "R", "J", "LJ", "RJ"}) {
            Run run(m_compiled);
            run.advance(Keys::fromAction(action).value_or(Keys()));
            if (run.outcome() != Outcome::Died)
                return std::nullopt;
        }
        return cellNear(*m_compiled, Run(m_compiled).player());
    }

    std::shared_ptr<const CompiledLevel> m_compiled;
    ReachabilityMap m_reachability;
    bool m_fitsModel;
    /// For each collectible: 0 if it is proved out of reach, else 1.
    std::vector<int> m_inReach;
};

std::optional<Solution> withoutSearch(const Level& level) {
    const std::shared_ptr<const CompiledLevel> compiled = compiledOf(level);
    std::optional<Problem> problem = checkStart(level, *compiled);
    if (!problem)
        problem = checkGoal(*compiled);
    if (!problem)
        return Prover(level).disprove();
    return Solution{.verdict = Verdict::Unwinnable, .reason = problem->message, .cells = problem->cells};
}

} // namespace

Solution findWin(const Level& level, Budget& budget) {
    const std::optional<Solution> obvious = withoutSearch(level);
    return obvious ? *obvious : WinFinder(compiledOf(level), budget).findAny();
}

Solution findBestWin(const Level& level, Budget& budget) {
    if (std::optional<Solution> obvious = withoutSearch(level))
        return *obvious;
    WinFinder solver(compiledOf(level), budget);
    const Solution first = solver.findAny();
    return first.isWinnable() ? solver.improve(first) : first;
}

SolverReport studyLevel(const Level& level, const Replay& win, Budget& budget) {
    WinFinder solver(compiledOf(level), budget);
    const Solution known = solver.confirmed(win);
    if (!known.isWinnable())
        return {};
    SolverReport insight{.par = solver.improve(known)};
    const std::shared_ptr<const CompiledLevel> compiled = compiledOf(level);
    insight.trail = trailOf(compiled, insight.par.replay);
    // The search never hesitates, and people do.
    if (const std::optional<int>& last = compiled->goal().lastTick; last && insight.par.result.tick * 5 > *last * 4)
        insight.warnings.append(PlatformerStrings::tr("The best run found needs nearly all of the time limit."));
    return insight;
}

Unreachable findUnreachable(const Level& level, Budget& /*budget*/) {
    const QList<QPoint> cells = Prover(level).outOfReach();
    return {cells, cells};
}

} // namespace lc::platformer
