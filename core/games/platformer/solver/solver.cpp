#include "core/games/platformer/solver/solver.h"

#include "core/games/platformer/checks.h"
#include "core/games/platformer/rules_adapter.h"
#include "core/games/platformer/solver/jump_arcs.h"
#include "core/games/platformer/solver/search.h"
#include "core/level/limits.h"

namespace lc::platformer {
namespace {

constexpr qint64 firstIdleLimit = 15'000;
constexpr qint64 highestIdleLimit = 600'000;

struct SearchProfile {
    int holdTicks = 0;
    int airDiscount = 0;
    int revisitPenalty = 0;
};

/// A search that is stuck mostly stays so, while one with another profile gets through at once.
constexpr std::array<SearchProfile, 9> searchProfiles{{{6, 50, 100},
                                                       {8, 90, 100},
                                                       {7, 50, 50},
                                                       {5, 90, 200},
                                                       {8, 30, 30},
                                                       {4, 70, 200},
                                                       {6, 100, 50},
                                                       {3, 50, 300},
                                                       {2, 70, 100}}};

/// ReachabilityMap and the proofs of "unwinnable" rest on what these tiles do. With any other, the solver only looks
/// for a win, which it does on the real rules.
bool fitsModel(const CompiledLevel& compiled) {
    return holdsOnly(compiled.grid().tiles(),
                     {Air, Wall, Lava, Start, CoinTile, LavaHorizontal, LavaVertical, LavaDrip, Monster});
}

class Solver {
public:
    /// The level must have a start.
    Solver(const Level& level, Budget& budget)
        : m_compiled(compiledOf(level)), m_reachability(*m_compiled), m_budget(budget),
          m_fitsModel(fitsModel(*m_compiled)) {
        for (const Collectible& collectible : m_compiled->collectibles())
            m_inReach.push_back(m_fitsModel && m_reachability.spotsTouching(collectible.box).empty() ? 0 : 1);
        budget.spend(m_reachability.spotCount() + 4 * std::ssize(m_inReach));
    }

    QList<QPoint> outOfReach() const {
        return cellsWhere([&](int index) { return m_inReach[index] == 0; });
    }

    Solution decide() {
        if (std::optional<Solution> disproof = m_fitsModel ? disprove() : std::nullopt)
            return *disproof;
        const bool isTimed = m_compiled->goal().lastTick.has_value();
        SearchStrategy strategy{.maxIdleStates = firstIdleLimit, .urgency = m_inReach, .lastTick = lastTick()};
        BitSet touched(static_cast<int>(m_inReach.size()));
        BitSet furthest = touched;
        for (size_t attempt = 0; m_budget.spend(std::ssize(m_inReach) + 1000); ++attempt) {
            if (!m_compiled->goal().needsAll)
                strategy.urgency = dumbbellUrgency(attempt);
            const SearchProfile& profile = searchProfiles.at(attempt % searchProfiles.size());
            strategy.holdTicks = profile.holdTicks;
            strategy.airDiscount = profile.airDiscount;
            strategy.revisitPenalty = profile.revisitPenalty;
            strategy.distanceWeight = isTimed && attempt % 3 != 0 ? 24 / static_cast<int>(attempt % 3) : 120;
            const SearchResult result = search(*m_compiled, m_reachability, strategy, m_budget);
            if (result.win)
                return confirmed(result.win->replay);
            touched |= result.touched;
            if (result.furthest.count() > furthest.count())
                furthest = result.furthest;
            // What was left behind may lie before a drop with no way back, so it is fetched sooner next time.
            for (int index = 0; index < touched.size(); ++index)
                strategy.urgency[index] += strategy.urgency[index] > 0 && !result.furthest.test(index) ? 1 : 0;
            if (attempt % 5 == 4)
                shuffle(strategy.urgency, attempt);
            strategy.maxIdleStates = std::min(highestIdleLimit, strategy.maxIdleStates * 13 / 10);
        }
        return undecided(touched.count() < touched.size() ? touched : furthest);
    }

    /// Tries for everything in reach, and then for a lower weight of distance and shorter holds, which give quicker
    /// runs.
    Solution improve(const Solution& known) {
        Win best{known.replay, known.result.merit, known.result.tick};
        SearchStrategy strategy{.airDiscount = 30,
                                .revisitPenalty = 100,
                                .maxIdleStates = firstIdleLimit,
                                .urgency = m_inReach,
                                .lastTick = lastTick()};
        constexpr std::array<std::pair<int, int>, 8> tries{
            {{6, 120}, {8, 40}, {6, 24}, {7, 16}, {5, 30}, {6, 12}, {4, 40}, {5, 14}}};
        for (const auto& [hold, distanceWeight] : tries) {
            if (m_budget.isUsedUp())
                break;
            strategy.holdTicks = hold;
            strategy.distanceWeight = distanceWeight;
            const SearchResult result = search(*m_compiled, m_reachability, strategy, m_budget);
            if (result.win && result.win->beats(best))
                best = *result.win;
            for (int index = 0; !result.isComplete && index < result.furthest.size(); ++index) {
                int& urgency = strategy.urgency[index];
                if (urgency > 0 && !result.furthest.test(index))
                    urgency = urgency > 1 && !m_compiled->goal().needsAll ? 0 : urgency + 1;
            }
        }
        const Solution better = best.replay == known.replay ? known : confirmed(best.replay);
        return better.isWinnable() ? better : known;
    }

    /// Winnable only if the rules play it to a win.
    Solution confirmed(const Replay& replay) const {
        const Result<Run> run = playReplay(m_compiled, replay);
        if (!run || run->outcome() != Outcome::Won)
            return {};
        return {.verdict = Verdict::Winnable, .replay = replay, .result = resultOf(*run)};
    }

private:
    int lastTick() const { return m_compiled->goal().lastTick.value_or(limits::maxReplaySeconds * ticksPerSecond); }

    /// Where nothing must be collected, every third attempt fetches a dumbbell first, each in turn.
    std::vector<int> dumbbellUrgency(size_t attempt) const {
        std::vector<size_t> dumbbells;
        for (size_t index = 0; index < m_inReach.size(); ++index) {
            if (m_inReach[index] != 0 && m_compiled->collectibles()[index].kind == Collectible::Dumbbell)
                dumbbells.push_back(index);
        }
        std::vector<int> urgency(m_inReach.size());
        if (attempt % 3 == 2 && !dumbbells.empty())
            urgency[dumbbells[attempt / 3 % dumbbells.size()]] = 1;
        return urgency;
    }

    /// Forgets what was learnt, and puts one collectible first.
    static void shuffle(std::vector<int>& urgency, size_t attempt) {
        for (int& each : urgency)
            each = std::min(each, 1);
        if (!urgency.empty())
            urgency[attempt * 7919 % urgency.size()] *= 2;
    }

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

    std::optional<Solution> disprove() const {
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

    std::optional<QPoint> diesAtOnce() const {
        for (const char* action : {"", "L", "R", "J", "LJ", "RJ"}) {
            Run run(m_compiled);
            run.advance(Keys::fromAction(action).value_or(Keys()));
            if (run.outcome() != Outcome::Died)
                return std::nullopt;
        }
        return cellNear(*m_compiled, Run(m_compiled).player());
    }

    Solution undecided(const BitSet& collected) const {
        const Goal& goal = m_compiled->goal();
        const QList<QPoint> cells = cellsWhere([&](int index) { return goal.needsAll && !collected.test(index); });
        if (cells.isEmpty() && goal.area)
            return {.reason = PlatformerStrings::tr("The search did not reach the goal."),
                    .cells = {cellNear(*m_compiled, *goal.area)}};
        return {.reason = PlatformerStrings::tr("The search did not reach %n thing(s) to collect.", nullptr,
                                                static_cast<int>(cells.size())),
                .cells = cells};
    }

    std::shared_ptr<const CompiledLevel> m_compiled;
    ReachabilityMap m_reachability;
    Budget& m_budget;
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
        return std::nullopt;
    return Solution{.verdict = Verdict::Unwinnable, .reason = problem->message, .cells = problem->cells};
}

} // namespace

Solution findWin(const Level& level, Budget& budget) {
    const std::optional<Solution> obvious = withoutSearch(level);
    return obvious ? *obvious : Solver(level, budget).decide();
}

Solution findBestWin(const Level& level, Budget& budget) {
    if (std::optional<Solution> obvious = withoutSearch(level))
        return *obvious;
    Solver solver(level, budget);
    const Solution first = solver.decide();
    return first.isWinnable() ? solver.improve(first) : first;
}

SolverReport studyLevel(const Level& level, const Replay& win, Budget& budget) {
    Solver solver(level, budget);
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

Unreachable findUnreachable(const Level& level, Budget& budget) {
    const QList<QPoint> cells = Solver(level, budget).outOfReach();
    return {cells, cells};
}

} // namespace lc::platformer
