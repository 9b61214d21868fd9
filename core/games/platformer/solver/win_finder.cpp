#include "core/games/platformer/solver/win_finder.h"

#include "core/games/platformer/checks.h"
#include "core/level/limits.h"

namespace lc::platformer {
namespace {

constexpr int mapGrowth = 6;
constexpr qint64 mostMapSteps = 5'000'000;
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

/// Forgets what was learnt, and puts one collectible first.
void shuffleUrgency(std::vector<int>& urgency, size_t attempt) {
    for (int& each : urgency)
        each = std::min(each, 1);
    if (!urgency.empty())
        urgency[attempt * 7919 % urgency.size()] *= 2;
}

} // namespace

WinFinder::WinFinder(const std::shared_ptr<const CompiledLevel>& compiled, Budget& budget)
    : WinFinder(compiled, {Run(compiled).state(), emptyReplay(*compiled)}, budget) {}

WinFinder::WinFinder(std::shared_ptr<const CompiledLevel> compiled, SearchStart start, Budget& budget)
    : m_compiled(std::move(compiled)), m_start(std::move(start)), m_budget(budget) {
    if (!m_compiled->hasPieces())
        m_reachability.emplace(*m_compiled);
    for (const Collectible& collectible : m_compiled->collectibles())
        m_inReach.push_back(m_reachability && m_reachability->spotsTouching(collectible.box).empty() ? 0 : 1);
    budget.spend((m_reachability ? m_reachability->spotCount() : 0) + 4 * std::ssize(m_inReach));
}

SearchResult WinFinder::searchWith(const SearchStrategy& strategy, size_t attempt) {
    if (m_reachability)
        return search(*m_compiled, m_start, *m_reachability, strategy, m_budget);
    // The map may miss a way that needs the last inch of a jump.
    constexpr std::array slacks{0, 0, 1, 1, 0, 0, 3};
    const int slack = slacks.at(attempt % slacks.size());
    if (std::exchange(m_slack, slack) != slack)
        m_routes.reset();
    // Many keys or a large board make the whole map dear, and a win may need little of it.
    for (;; m_routes.reset(), m_mapSteps *= mapGrowth) {
        if (!m_routes)
            m_routes.emplace(*m_compiled, m_start.state, slack, m_mapSteps, m_budget);
        if (m_routes->isWhole() || m_mapSteps >= mostMapSteps)
            return search(*m_compiled, m_start, *m_routes, strategy, m_budget);
        SearchStrategy brief = strategy;
        brief.maxIdleStates = std::min(strategy.maxIdleStates, m_mapSteps / 200);
        SearchResult result = search(*m_compiled, m_start, *m_routes, brief, m_budget);
        if (result.isComplete || m_budget.isUsedUp())
            return result;
    }
}

Solution WinFinder::findAny(const std::function<bool()>& isLost) {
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
        strategy.mayDie = attempt % 3 == 2;
        const SearchResult result = searchWith(strategy, attempt);
        if (result.win)
            return confirmed(result.win->replay);
        if (isLost && isLost())
            break;
        touched |= result.touched;
        if (result.furthest.count() > furthest.count())
            furthest = result.furthest;
        // What was left behind may lie before a drop with no way back, so it is fetched sooner next time.
        for (int index = 0; index < touched.size(); ++index)
            strategy.urgency[index] += strategy.urgency[index] > 0 && !result.furthest.test(index) ? 1 : 0;
        if (attempt % 5 == 4)
            shuffleUrgency(strategy.urgency, attempt);
        strategy.maxIdleStates = std::min(highestIdleLimit, strategy.maxIdleStates * 13 / 10);
    }
    return undecided(touched.count() < touched.size() ? touched : furthest);
}

Solution WinFinder::improve(const Solution& known) {
    Win best{known.replay, known.result.merit, known.result.tick, known.result.figures["respawns"].toInt()};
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
        strategy.mayDie = best.deaths > 0 && hold % 2 != 0;
        const SearchResult result = searchWith(strategy, 0);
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

Solution WinFinder::shorten(const Solution& known) {
    Solution best = known;
    SearchStrategy strategy{.airDiscount = 30, .revisitPenalty = 100, .maxIdleStates = firstIdleLimit / 4};
    strategy.urgency = leastUrgency();
    for (const int distanceWeight : {30, 14}) {
        strategy.distanceWeight = distanceWeight;
        strategy.lastTick = best.result.tick - 1;
        const SearchResult result = searchWith(strategy, 0);
        if (const Solution found = result.win ? confirmed(result.win->replay) : Solution(); found.isWinnable())
            best = found;
    }
    return best;
}

std::optional<Win> WinFinder::findHolding(int holdTicks) {
    return searchWith({holdTicks, 120, 100, 100, firstIdleLimit / 4, leastUrgency(), lastTick()}, 0).win;
}

std::vector<int> WinFinder::leastUrgency() const {
    return m_compiled->goal().needsAll ? m_inReach : std::vector<int>(m_inReach.size());
}

Solution WinFinder::confirmed(const Replay& replay) const {
    const Result<Run> run = playReplay(m_compiled, replay);
    if (!run || run->outcome() != Outcome::Won)
        return {};
    return {.verdict = Verdict::Winnable, .replay = replay, .result = resultOf(*run)};
}

int WinFinder::lastTick() const {
    return m_compiled->goal().lastTick.value_or(limits::maxReplaySeconds * ticksPerSecond);
}

/// Where nothing must be collected, every third attempt fetches a dumbbell first, each in turn.
std::vector<int> WinFinder::dumbbellUrgency(size_t attempt) const {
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

Solution WinFinder::undecided(const BitSet& collected) const {
    const Goal& goal = m_compiled->goal();
    QList<QPoint> cells;
    for (int index = 0; goal.needsAll && index < collected.size(); ++index) {
        if (!collected.test(index))
            cells.append(cellNear(*m_compiled, m_compiled->collectibles()[index].box));
    }
    if (cells.isEmpty() && goal.area)
        return {.reason = PlatformerStrings::tr("The search did not reach the goal."),
                .cells = {cellNear(*m_compiled, *goal.area)}};
    return {.reason = PlatformerStrings::tr("The search did not reach %n thing(s) to collect.", nullptr,
                                            static_cast<int>(cells.size())),
            .cells = cells};
}

} // namespace lc::platformer
