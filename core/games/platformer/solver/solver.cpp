#include "core/games/platformer/solver/solver.h"

#include "core/games/platformer/checks.h"
#include "core/games/platformer/rules/run.h"
#include "core/games/platformer/solver/jump_arcs.h"
#include "core/games/platformer/solver/search.h"
#include "core/level/limits.h"

namespace lc::platformer {
namespace {

constexpr qint64 firstPatience = 15'000;
constexpr qint64 mostPatience = 600'000;

struct SearchProfile {
    int holdTicks = 0;
    int caution = 0;
    int boredom = 0;
};

/// A search that is stuck mostly stays so, while one of another temper gets through at once.
constexpr std::array<SearchProfile, 9> tempers{{{6, 50, 100},
                                                {8, 90, 100},
                                                {7, 50, 50},
                                                {5, 90, 200},
                                                {8, 30, 30},
                                                {4, 70, 200},
                                                {6, 100, 50},
                                                {3, 50, 300},
                                                {2, 70, 100}}};

class Solver {
public:
    /// The level must have a start.
    Solver(const Level& level, Budget& budget)
        : m_compiled(CompiledLevel::of(level)), m_reachability(*m_compiled), m_budget(budget) {
        for (const Collectible& collectible : m_compiled->collectibles())
            m_inReach.push_back(m_reachability.spotsTouching(collectible.box).empty() ? 0 : 1);
        budget.spend(m_reachability.spotCount() + 4 * m_compiled->collectibles().size());
    }

    QList<QPoint> outOfReach() const {
        return cellsWhere([&](int index) { return m_inReach[index] == 0; });
    }

    Solution decide() {
        if (std::optional<Solution> disproof = disprove())
            return *disproof;
        const bool isTimed = m_compiled->goal().lastTick.has_value();
        SearchStrategy tactic{.patience = firstPatience, .urgency = m_inReach, .lastTick = lastTick()};
        QBitArray touched(m_compiled->collectibles().size());
        QBitArray furthest = touched;
        for (size_t attempt = 0; m_budget.spend(m_compiled->collectibles().size() + 1000); ++attempt) {
            if (!m_compiled->goal().needsAll)
                tactic.urgency = helpers(attempt);
            const SearchProfile& temper = tempers.at(attempt % tempers.size());
            tactic.holdTicks = temper.holdTicks;
            tactic.caution = temper.caution;
            tactic.boredom = temper.boredom;
            tactic.greed = isTimed && attempt % 3 != 0 ? 24 / static_cast<int>(attempt % 3) : 120;
            const Findings findings = search(*m_compiled, m_reachability, tactic, m_budget);
            if (findings.win)
                return confirmed(findings.win->replay);
            touched |= findings.touched;
            if (findings.furthest.count(true) > furthest.count(true))
                furthest = findings.furthest;
            // What was left behind may lie before a drop with no way back, so it is fetched sooner next time.
            for (int index = 0; index < touched.size(); ++index)
                tactic.urgency[index] += tactic.urgency[index] > 0 && !findings.furthest.testBit(index) ? 1 : 0;
            if (attempt % 5 == 4)
                shuffle(tactic.urgency, attempt);
            tactic.patience = std::min(mostPatience, tactic.patience * 13 / 10);
        }
        return undecided(touched.count(false) > 0 ? touched : furthest);
    }

    /// Tries for everything in reach, and then for less greed and shorter holds, which give quicker runs.
    Solution improve(const Solution& known) {
        Win best{known.replay, known.result.merit, known.result.tick};
        SearchStrategy tactic{
            .caution = 30, .boredom = 100, .patience = firstPatience, .urgency = m_inReach, .lastTick = lastTick()};
        constexpr std::array<std::pair<int, int>, 8> tries{
            {{6, 120}, {8, 40}, {6, 24}, {7, 16}, {5, 30}, {6, 12}, {4, 40}, {5, 14}}};
        for (const auto& [hold, greed] : tries) {
            if (m_budget.isUsedUp())
                break;
            tactic.holdTicks = hold;
            tactic.greed = greed;
            const Findings findings = search(*m_compiled, m_reachability, tactic, m_budget);
            if (findings.win && findings.win->beats(best))
                best = *findings.win;
            for (int index = 0; !findings.isComplete && index < findings.furthest.size(); ++index) {
                int& urgency = tactic.urgency[index];
                if (urgency > 0 && !findings.furthest.testBit(index))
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
        return {.verdict = Verdict::Winnable, .replay = replay, .result = run->result()};
    }

private:
    int lastTick() const { return m_compiled->goal().lastTick.value_or(limits::maxReplaySeconds * ticksPerSecond); }

    /// Where nothing must be collected, every third attempt fetches a dumbbell first, each in turn.
    std::vector<int> helpers(size_t attempt) const {
        std::vector<size_t> dumbbells;
        for (size_t index = 0; index < m_inReach.size(); ++index) {
            if (m_inReach[index] != 0 &&
                m_compiled->collectibles()[static_cast<qsizetype>(index)].kind == Collectible::Dumbbell)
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
        for (int index = 0; index < m_compiled->collectibles().size(); ++index) {
            if (test(index))
                cells.append(cellNear(*m_compiled, m_compiled->collectibles()[index].box));
        }
        return cells;
    }

    /// Whether running straight at it would take longer than the level allows.
    bool isTooFar(const Box& thing) const {
        const Box start = m_compiled->start().value_or(Box());
        const int gap = std::max(thing.left - start.right, start.left - thing.right);
        return m_compiled->movingPlatforms().isEmpty() && gap > qint64{runSpeed(m_compiled->physics())} * lastTick();
    }

    std::optional<Solution> disprove() const {
        const auto because = [](const QString& reason, const QList<QPoint>& cells) {
            return Solution{.verdict = Verdict::Unwinnable, .reason = reason, .cells = cells};
        };
        const Goal& goal = m_compiled->goal();
        if (const QList<QPoint> cells = outOfReach(); goal.needsAll && !cells.isEmpty()) {
            return because(
                PlatformerText::tr("%n thing(s) to collect cannot be reached: walled off, or higher than any jump.",
                                   nullptr, static_cast<int>(cells.size())),
                cells);
        }
        if (goal.area && m_reachability.spotsInside(*goal.area).empty()) {
            return because(PlatformerText::tr("The goal cannot be reached: it is walled off, or higher than any jump."),
                           {cellNear(*m_compiled, *goal.area)});
        }
        QList<QPoint> distant =
            cellsWhere([&](int index) { return goal.needsAll && isTooFar(m_compiled->collectibles()[index].box); });
        if (goal.area && isTooFar(*goal.area))
            distant.append(cellNear(*m_compiled, *goal.area));
        if (!distant.isEmpty())
            return because(PlatformerText::tr("The time limit is too short to run that far."), distant);
        if (const std::optional<QPoint> cell = diesAtOnce())
            return because(PlatformerText::tr("The player dies on the first tick, whatever is pressed."), {*cell});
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

    Solution undecided(const QBitArray& collected) const {
        const Goal& goal = m_compiled->goal();
        const QList<QPoint> cells = cellsWhere([&](int index) { return goal.needsAll && !collected.testBit(index); });
        if (cells.isEmpty() && goal.area)
            return {.reason = PlatformerText::tr("The search did not reach the goal."),
                    .cells = {cellNear(*m_compiled, *goal.area)}};
        return {.reason = PlatformerText::tr("The search did not reach %n thing(s) to collect.", nullptr,
                                             static_cast<int>(cells.size())),
                .cells = cells};
    }

    std::shared_ptr<const CompiledLevel> m_compiled;
    ReachabilityMap m_reachability;
    Budget& m_budget;
    /// For each collectible: 0 if it is proved out of reach, else 1.
    std::vector<int> m_inReach;
};

std::optional<Solution> withoutSearch(const Level& level) {
    const std::shared_ptr<const CompiledLevel> compiled = CompiledLevel::of(level);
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

Insight studyLevel(const Level& level, const Replay& win, Budget& budget) {
    Solver solver(level, budget);
    const Solution known = solver.confirmed(win);
    if (!known.isWinnable())
        return {};
    Insight insight{.par = solver.improve(known)};
    const std::shared_ptr<const CompiledLevel> compiled = CompiledLevel::of(level);
    insight.trail = trailOf(*compiled, insight.par.replay);
    // The search never hesitates, and people do.
    if (const std::optional<int>& last = compiled->goal().lastTick; last && insight.par.result.tick * 5 > *last * 4)
        insight.warnings.append(PlatformerText::tr("The best run found needs nearly all of the time limit."));
    return insight;
}

Unreachable findUnreachable(const Level& level, Budget& budget) {
    const QList<QPoint> cells = Solver(level, budget).outOfReach();
    return {cells, cells};
}

} // namespace lc::platformer
