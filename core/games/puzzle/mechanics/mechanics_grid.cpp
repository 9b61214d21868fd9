#include "core/games/puzzle/mechanics/mechanics_grid.h"

#include "core/games/puzzle/mechanics/exhaustive_search.h"
#include "core/games/puzzle/mechanics/sketch.h"

#include <bit>

namespace lc::puzzle {
namespace {

/// What a difficulty aims at, and what it may spend on that, in states.
struct DifficultyAim {
    int moves;
    int depth;
    int floorCells;
    int mostStates;
    int work;
    int chosenBySeed;
};

constexpr std::array<DifficultyAim, 3> difficultyAims{
    {{16, 5, 22, 1200, 60'000, 2}, {36, 11, 42, 3000, 350'000, 2}, {70, 20, 64, 5000, 800'000, 3}}};

constexpr int mostSketches = 60;
/// A chaser multiplies the states by the cells that it can reach, and the full pace by its ticks.
constexpr int statesWithChaser = 5000;
constexpr int fullPaceStates = 80'000;
constexpr int triesToEstablish = 1500;
constexpr int workToEstablish = 250'000;

/// One cell of these floors in a passage would be needed, yet no puzzle. So on plain floor the hero's way must also be
/// shorter, or there must be none.
constexpr MechanicSet floorMechanics = bitOf(Mechanic::Ice) | bitOf(Mechanic::Belts) | bitOf(Mechanic::Cracks);

const DifficultyAim& aimOf(const MechanicsRequest& request) {
    const int cells = request.width * request.height;
    const int bySize = int{cells > 40} + int{cells > 100};
    return difficultyAims.at(request.difficulty == Difficulty::Custom ? bySize : static_cast<int>(request.difficulty));
}

std::vector<Mechanic> listOf(MechanicSet set) {
    std::vector<Mechanic> list;
    for (; set != 0; set &= set - 1)
        list.push_back(static_cast<Mechanic>(std::countr_zero(set)));
    return list;
}

PaddedGrid withPlainFloor(PaddedGrid grid, Mechanic mechanic) {
    for (int cell = 0; cell < grid.cellCount(); ++cell) {
        const Tile floor = groundOf(grid.at(cell));
        if (mechanic == Mechanic::Belts ? isBelt(floor) : floor == (mechanic == Mechanic::Ice ? Ice : Cracked))
            grid.set(cell, thingOf(grid.at(cell)));
    }
    return grid;
}

/// Grows one level from bare rooms. It adds a mechanic, changes the board at random until that one is needed too, and
/// goes on to make the solution longer and deeper before it adds the next. A change that makes things worse is dropped.
class LevelBuilder {
public:
    LevelBuilder(const DifficultyAim& difficultyAim, Random& random, const std::function<bool()>& isCancelled)
        : m_aim(difficultyAim), m_random(random), m_isCancelled(isCancelled) {}

    std::optional<PaddedGrid> grow(const PaddedGrid& rooms, MechanicSet mechanics, int work) {
        const std::vector<Mechanic> order = listOf(mechanics);
        const int stages = static_cast<int>(order.size());
        m_active = 0;
        m_goal = m_aim;
        m_best = rate(rooms, lowestScore);
        for (int stage = 1; stage <= stages; ++stage) {
            const Mechanic mechanic = order[stage - 1];
            m_active |= bitOf(mechanic);
            // The early stages leave room for the later ones.
            m_goal.moves = m_aim.moves * stage / stages;
            m_goal.depth = m_aim.depth * stage / stages;
            m_goal.mostStates = m_aim.mostStates * stage / stages * stage / stages + 200;
            if (has(mechanics, Mechanic::Chasers))
                m_goal.mostStates = mechanic == Mechanic::Chasers ? statesWithChaser : m_goal.mostStates / 6 + 150;
            m_best = rate(m_best.value().grid, lowestScore);
            if (!m_best || !establish(mechanic))
                return std::nullopt;
            m_history = {m_best->grid};
            deepen(work / stages);
        }
        removeIdlePieces();
        return newestProved();
    }

private:
    struct Candidate {
        PaddedGrid grid;
        ExhaustiveResult found;
        /// The active mechanics that do all that is asked of them.
        MechanicSet established = 0;
        int score = 0;
    };
    static constexpr int lowestScore = -1'000'000;
    static constexpr int perMechanicStep = 100'000;

    int qualityOf(const PaddedGrid& grid, const ExhaustiveResult& found) const {
        int clutter = 0;
        for (int cell = grid.stride(); cell < grid.cellCount() - grid.stride(); ++cell) {
            const Tile tile = grid.at(cell);
            if (tile == Wall)
                continue;
            // Open floor gives the player choices, and a board of passages gives none.
            const bool isPassage = (grid.at(cell - 1) == Wall && grid.at(cell + 1) == Wall) ||
                                   (grid.at(cell - grid.stride()) == Wall && grid.at(cell + grid.stride()) == Wall);
            clutter += isPassage ? 8 : -2;
            if (tile != Empty && tile != Ice)
                clutter += isBelt(tile) || tile == Cracked ? 8 : thingOf(tile) == Crate ? 30 : 16;
        }
        const int overshoot = std::max(0, found.moves - m_goal.moves * 5 / 4);
        return 10 * (std::min(found.moves, m_goal.moves) - overshoot) + 35 * std::min(found.depth, m_goal.depth) -
               clutter - 30 * found.states / m_goal.mostStates;
    }

    /// Nothing if the board is no good, or scores under `least`.
    std::optional<Candidate> rate(const PaddedGrid& grid, int least) {
        const std::optional<ExhaustiveResult> found = m_search.explore(grid, ExhaustiveSearch::Slow, m_goal.mostStates);
        if (!found)
            return std::nullopt;
        Candidate candidate{grid, *found, found->needed & m_active};
        candidate.score = qualityOf(grid, *found) + perMechanicStep * (std::popcount(found->used & m_active) +
                                                                       2 * std::popcount(candidate.established));
        for (const Mechanic mechanic : listOf(candidate.established & floorMechanics)) {
            if (candidate.score < least)
                break;
            const std::optional<int> plain = m_search.fewestMoves(withPlainFloor(grid, mechanic), m_goal.mostStates);
            if (!plain || (*plain != ExhaustiveSearch::neverWon && *plain >= std::ssize(found->route) - 1)) {
                candidate.established &= ~bitOf(mechanic);
                candidate.score -= perMechanicStep;
            }
        }
        return candidate.score >= least ? std::optional(candidate) : std::nullopt;
    }

    bool tryGrid(const PaddedGrid& grid, int allowedLoss) {
        if (grid.tiles() == m_best.value().grid.tiles())
            return false;
        std::optional<Candidate> candidate = rate(grid, m_best->score - allowedLoss);
        if (!candidate || (m_best->established & ~candidate->established) != 0)
            return false;
        m_best = std::move(candidate);
        return true;
    }

    /// `added` has one mechanic or none.
    bool tryChange(MechanicSet added, int allowedLoss) {
        PaddedGrid grid = m_best.value().grid;
        if (added != 0)
            addMechanic(grid, listOf(added).front(), m_best->found.route, m_random);
        for (int left = added != 0 ? m_random.below(2) : m_random.between(1, 2); left > 0; --left)
            changeSlightly(grid, m_active, m_best->found.route, m_random);
        fillClosedFloor(grid);
        return tryGrid(grid, allowedLoss);
    }

    bool establish(Mechanic mechanic) {
        const std::int64_t end = m_search.work() + workToEstablish;
        const Candidate before = m_best.value();
        for (int tries = 0; tries < triesToEstablish && m_search.work() < end && !m_isCancelled(); ++tries) {
            const bool adds = m_random.chance(has(m_best.value().found.used, mechanic) ? 20 : 85);
            tryChange(adds ? bitOf(mechanic) : 0, 20);
            if (m_best->established != m_active)
                continue;
            if (holdsAtFullPace(m_best->grid))
                return true;
            m_best = before;
        }
        return false;
    }

    void deepen(int work) {
        // One chaser is as much as a search of every state can take.
        const std::vector<Mechanic> addable = listOf(m_active & ~bitOf(Mechanic::Chasers));
        const std::int64_t end = m_search.work() + work;
        for (int tries = 0; tries < work / 50 && m_search.work() < end && !m_isCancelled(); ++tries) {
            const bool adds = !addable.empty() && m_random.chance(15);
            const MechanicSet added = adds ? bitOf(m_random.pick(addable)) : 0;
            if (tryChange(added, m_random.chance(10) ? 20 : 0))
                m_history.push_back(m_best.value().grid);
        }
    }

    /// Takes away each piece without which the solution is no shorter.
    void removeIdlePieces() {
        for (int cell = 0; cell < m_best.value().grid.cellCount() && !m_isCancelled(); ++cell) {
            PaddedGrid grid = m_best->grid;
            const Tile tile = grid.at(cell);
            const std::vector<int>& route = m_best->found.route;
            const bool isCrossed = tile == Cracked && std::find(route.begin(), route.end(), cell) != route.end();
            if (tile == Empty || tile == Wall || tile == Ice || tile == Exit || thingOf(tile) == Start || isCrossed)
                continue;
            grid.set(cell, thingOf(tile) != Empty ? groundOf(tile) : Tile{Empty});
            const std::optional<Candidate> bare = rate(grid, lowestScore);
            if (bare && bare->established == m_active && bare->found.moves == m_best->found.moves &&
                bare->found.route == route) {
                m_best = bare;
                m_history.push_back(grid);
            }
        }
    }

    /// A quick hero may outrun a chaser, and so avoid what a slow one needs.
    bool holdsAtFullPace(const PaddedGrid& grid) {
        if (!has(m_active, Mechanic::Chasers))
            return true;
        const std::optional<ExhaustiveResult> found = m_search.explore(grid, ExhaustiveSearch::Full, fullPaceStates);
        return found && (found->needed & m_active) == m_active;
    }

    PaddedGrid newestProved() {
        for (std::size_t back = 1; back < m_history.size() && !m_isCancelled(); back *= 4) {
            if (holdsAtFullPace(m_history[m_history.size() - back]))
                return m_history[m_history.size() - back];
        }
        return m_history.front();
    }

    const DifficultyAim& m_aim;
    Random& m_random;
    const std::function<bool()>& m_isCancelled;
    ExhaustiveSearch m_search;
    MechanicSet m_active = 0;
    DifficultyAim m_goal{};
    std::optional<Candidate> m_best;
    /// Each board of this stage that needs all the active mechanics at the slow pace, oldest first.
    std::vector<PaddedGrid> m_history;
};

/// Cracks are no trouble to a hero who never has to turn back.
MechanicSet withReasonToTurnBack(MechanicSet mechanics) {
    const bool hasReason =
        has(mechanics, Mechanic::Keys) || has(mechanics, Mechanic::CoinDoors) || has(mechanics, Mechanic::Switches);
    return has(mechanics, Mechanic::Cracks) && !hasReason ? mechanics | bitOf(Mechanic::CoinDoors) : mechanics;
}

} // namespace

int mostMechanicsOn(int width, int height) {
    return std::min(static_cast<int>(mechanicTable.size()), 3 + width * height / 16);
}

MechanicSet mechanicsOf(const MechanicsRequest& request) {
    if (request.mechanics != 0)
        return request.mechanics;
    Random random(~request.seed);
    std::vector<Mechanic> all = listOf(bitOf(Mechanic::Chasers) * 2 - 1);
    random.shuffle(all);
    all.resize(std::min(aimOf(request).chosenBySeed, mostMechanicsOn(request.width, request.height)));
    MechanicSet chosen = 0;
    for (const Mechanic mechanic : all)
        chosen |= bitOf(mechanic);
    return chosen;
}

std::optional<PlainGrid> mechanicsGrid(const MechanicsRequest& request, const std::function<bool()>& isCancelled) {
    const MechanicSet mechanics = withReasonToTurnBack(mechanicsOf(request));
    const DifficultyAim& difficultyAim = aimOf(request);
    const int floorCells = std::min(std::max(difficultyAim.floorCells, 10 * std::popcount(mechanics)),
                                    request.width * request.height * 85 / 100);
    Random random(request.seed);
    LevelBuilder builder(difficultyAim, random, isCancelled);
    for (int sketch = 0; sketch < mostSketches && !isCancelled(); ++sketch) {
        const PaddedGrid rooms = roomsWithExit(request.width, request.height, floorCells, random);
        // Less goes into each new try, so that a hard request still gets its answer soon.
        const std::optional<PaddedGrid> grid =
            builder.grow(rooms, mechanics, difficultyAim.work * 2 / (2 + sketch * sketch));
        if (grid && !isCancelled())
            return levelOfGrid(*grid).grid;
    }
    return std::nullopt;
}

} // namespace lc::puzzle
