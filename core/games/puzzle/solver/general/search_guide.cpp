#include "core/games/puzzle/solver/general/search_guide.h"

namespace lc::puzzle {
namespace {

/// Where there are more, one is always near.
constexpr size_t mostPickupsToSeek = 2000;

} // namespace

SearchGuide::SearchGuide(const Run& start, const StaticReach& reach, const MoveBounds& bounds, Budget& budget)
    : m_bounds(bounds) {
    std::vector<int> uses;
    for (int cell = 0; cell < start.tiles().cellCount(); ++cell) {
        const Tile tile = start.tiles().at(cell);
        if (!start.crates().empty() && (groundOf(tile) == Plate || behaviourOf(tile).isDeadly))
            uses.push_back(cell);
        if (isPickup(thingOf(tile)) && reach.reaches(StaticReach::Hero, cell))
            (thingOf(tile) == Coin ? m_coins : m_keys).push_back(cell);
    }
    for (std::vector<int>* pickups : {&m_keys, &m_coins}) {
        if (pickups->size() > mostPickupsToSeek)
            pickups->clear();
    }
    if (!uses.empty())
        m_toUse = bounds.distancesTo(StaticReach::AnyCrate, uses, budget).fromRest;
}

int SearchGuide::gains(const Run& run, const Position& position) {
    const auto isGain = [](const auto& change) { return change.second != Pit; };
    return static_cast<int>(std::count_if(position.changedTiles.begin(), position.changedTiles.end(), isGain) +
                            std::ssize(run.board().targets()) - run.openTargets());
}

int SearchGuide::pushesToUse(const Position& position) const {
    int least = noWay;
    for (size_t at = 0; at < position.crates.size() && !m_toUse.empty(); ++at)
        least = std::min(least, m_toUse[position.crates[at]]);
    return least == noWay ? 0 : least;
}

bool SearchGuide::isIdlePush(const Position& before, const Position& after) const {
    if (m_toUse.empty() || after.crates.size() != before.crates.size())
        return after.crates.size() == before.crates.size();
    std::int64_t change = 0;
    for (size_t at = 0; at < after.crates.size(); ++at)
        change += m_toUse[after.crates[at]] - m_toUse[before.crates[at]];
    return change >= 0;
}

int SearchGuide::guessLeft(const Run& run, const Position& position, int pushes) const {
    if (pushes == 0)
        return m_bounds.toExit().fromRest[run.heroCell()];
    int toCrate = run.board().width() + run.board().height();
    for (const int crate : position.crates) {
        if (run.tiles().at(crate) != Target)
            toCrate = std::min(toCrate, manhattanDistance(run.hero(), run.board().pointOf(crate)));
    }
    // Pushes come with walks round the crate, and the exit is still to come.
    return 2 * pushes + toCrate + m_bounds.toExit().fromRest[run.board().targets().front()] % noWay;
}

std::optional<int> SearchGuide::stepsToPickup(const Run& run, bool wantsCoins, Budget& budget) const {
    int least = noWay;
    const Point hero = run.hero();
    const auto seek = [&](const std::vector<int>& cells) {
        budget.spend(std::ssize(cells) / 12);
        for (const int cell : cells) {
            if (thingOf(run.tiles().at(cell)) != Empty)
                least = std::min(least, manhattanDistance(hero, run.board().pointOf(cell)));
        }
    };
    seek(m_keys);
    if (wantsCoins || run.board().hasCoinDoors())
        seek(m_coins);
    return least == noWay ? std::nullopt : std::optional(least);
}

} // namespace lc::puzzle
